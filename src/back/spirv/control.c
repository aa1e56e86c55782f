// Turns structured control flow into blocks.

#include "back/spirv/writer.h"

enum {
    MOST_NESTED_CONSTRUCTS = 1023,
    MOST_CASES = 16383,
};

static void begin_block(Writer *writer, Id label) {
    emit(writer, SpvOpLabel, &label, 1);
    writer->block = label;
    writer->line_file = 0;
}

static void end_block(Writer *writer, uint32_t opcode, const uint32_t *words, uint32_t count) {
    emit(writer, opcode, words, count);
    writer->block = 0;
}

// Returns whether there was a block to leave.
static bool branch_to(Writer *writer, Id label) {
    bool is_reached = writer->block != 0;
    if (is_reached)
        end_block(writer, SpvOpBranch, &label, 1);
    return is_reached;
}

static Construct *open_construct(Writer *writer, Value opener) {
    Op op = writer->function->code.items[opener].op;
    uint32_t index = writer->open.count;
    if (index == MOST_NESTED_CONSTRUCTS)
        refuse(writer, CODE_LIMIT,
               "in SPIR-V, control flow nests at most %d deep, and each 'else if' counts",
               MOST_NESTED_CONSTRUCTS);
    Construct construct = {.op = op, .merge = new_id(writer), .breaks = index, .repeats = index};
    if (index > 0 && op != OP_LOOP)
        construct.repeats = VECTOR_LAST(&writer->open).repeats;
    if (index > 0 && op == OP_IF)
        construct.breaks = VECTOR_LAST(&writer->open).breaks;
    track_promoted(writer, &construct, opener);
    VECTOR_PUSH(writer->arena, &writer->open, construct);
    return &VECTOR_LAST(&writer->open);
}

static void write_selection_merge(Writer *writer, Id merge, uint32_t hints) {
    uint32_t control = (hints & HINT_FLATTEN ? SpvSelectionControlFlattenMask : 0) |
                       (hints & HINT_DONT_FLATTEN ? SpvSelectionControlDontFlattenMask : 0);
    emit(writer, SpvOpSelectionMerge, OPERANDS(merge, control));
}

// Until an ELSE turns up, the false branch goes straight to the merge.
static void write_if(Writer *writer, Value index) {
    const Instruction *instruction = &writer->function->code.items[index];
    Id condition = operand_id(writer, instruction->operands[0]);
    Construct *construct = open_construct(writer, index);
    Id label = new_id(writer);
    write_selection_merge(writer, construct->merge, instruction->immediate);
    end_block(writer, SpvOpBranchConditional, OPERANDS(condition, label, construct->merge));
    construct->patch = writer->sections[SECTION_BODY].count - 1;
    begin_block(writer, label);
}

// Leaves a branch for the merge, and notes the value that it yields and the block that it is from.
static void leave_branch(Writer *writer, Construct *construct, const Instruction *instruction,
                         Id yield[2]) {
    yield[0] =
        instruction->count && writer->block ? operand_id(writer, instruction->operands[0]) : 0;
    yield[1] = writer->block;
    note_edge(writer, construct, &construct->merging);
    construct->is_merge_reached |= branch_to(writer, construct->merge);
}

static void write_else(Writer *writer, const Instruction *instruction) {
    Construct *construct = &VECTOR_LAST(&writer->open);
    leave_branch(writer, construct, instruction, construct->yield);
    construct->is_divided = true;
    Id label = new_id(writer);
    writer->sections[SECTION_BODY].items[construct->patch] = label;
    begin_block(writer, label);
    join_edges(writer, construct, construct->entering);
}

static void write_loop_merge(Writer *writer, Construct *loop) {
    uint32_t hints = loop->hints;
    loop->is_undeclared = false;
    uint32_t control = (hints & HINT_FLATTEN ? SpvLoopControlUnrollMask : 0) |
                       (hints & HINT_DONT_FLATTEN ? SpvLoopControlDontUnrollMask : 0);
    if (writer->version >= 1 && hints & HINT_INDEPENDENT_ITERATIONS) // SPIR-V 1.0 can't hear it
        control |= SpvLoopControlDependencyInfiniteMask;
    uint32_t first = writer->scratch.count;
    push_word(writer, loop->merge);
    push_word(writer, loop->next_label);
    push_word(writer, control);
    if (hints >= HINT_HAS_COUNTS) {
        control |= push_loop_counts(writer, hints);
        writer->scratch.items[first + 2] = control;
    }
    emit_pushed(writer, SpvOpLoopMerge, VOID_TYPE, first);
}

static bool starts_with_test(const Function *function, Value loop) {
    const Instruction *next = &function->code.items[loop + 1];
    while (!(OPS[next->op].properties & (CONTROL | EXITS)))
        next++;
    return next->op == OP_BREAK_UNLESS;
}

static void write_loop(Writer *writer, Value index) {
    Construct *loop = open_construct(writer, index);
    loop->header = new_id(writer);
    loop->next_label = new_id(writer);
    loop->hints = writer->function->code.items[index].immediate;
    branch_to(writer, loop->header);
    begin_block(writer, loop->header);
    begin_loop_phis(writer, loop);
    loop->is_undeclared = writer->options.optimizes && starts_with_test(writer->function, index);
    if (loop->is_undeclared)
        return;
    write_loop_merge(writer, loop);
    Id body = new_id(writer);
    branch_to(writer, body);
    begin_block(writer, body);
}

static void branch_back(Writer *writer, const Construct *loop) {
    end_loop_phis(writer, loop);
    branch_to(writer, loop->header);
}

// A continue target that is never reached must still branch back to the header.
static void write_continuing(Writer *writer) {
    Construct *loop = &VECTOR_LAST(&writer->open);
    note_edge(writer, loop, &loop->continuing);
    loop->is_continue_reached |= branch_to(writer, loop->next_label);
    loop->is_divided = true;
    begin_block(writer, loop->next_label);
    join_edges(writer, loop, loop->continuing);
    if (!loop->is_continue_reached)
        branch_back(writer, loop);
}

static void write_break_unless(Writer *writer, const Instruction *instruction) {
    Id condition = operand_id(writer, instruction->operands[0]);
    Construct *loop = &VECTOR_LAST(&writer->open);
    Id next = loop->is_divided ? loop->header : new_id(writer);
    loop->is_merge_reached = true;
    note_edge(writer, loop, &loop->merging);
    if (loop->is_divided)
        end_loop_phis(writer, loop);
    if (loop->is_undeclared)
        write_loop_merge(writer, loop);
    end_block(writer, SpvOpBranchConditional, OPERANDS(condition, next, loop->merge));
    if (!loop->is_divided)
        begin_block(writer, next);
}

// Each case has the label after the one before it.
static void write_switch(Writer *writer, Value index) {
    const Function *function = writer->function;
    const Instruction *instruction = &function->code.items[index];
    bool is_wide = scalar_bits(operand_type(writer, instruction->operands[0])->scalar) == 64;
    uint32_t first = writer->scratch.count;
    push_operands(writer, instruction->operands, 1);
    Construct *construct = open_construct(writer, index);
    construct->next_label = writer->next_id;
    push_word(writer, construct->merge);
    uint32_t case_count = 0;
    for (index++; function->code.items[index].op == OP_CASE;
         index = section_end(function, index + 1)) {
        const Instruction *labels = &function->code.items[index];
        Id label = new_id(writer);
        if (labels->immediate)
            writer->scratch.items[first + 1] = label;
        for (uint32_t i = 0; i < labels->count; i++) {
            uint64_t bits = constant_at(writer->module, operands_of(function, labels)[i])->bits;
            push_word(writer, (uint32_t)bits);
            if (is_wide)
                push_word(writer, (uint32_t)(bits >> 32));
            push_word(writer, label);
        }
        case_count += labels->count;
    }
    if (case_count > MOST_CASES)
        refuse(writer, CODE_LIMIT, "in SPIR-V, a switch has at most %d cases", MOST_CASES);
    construct->is_merge_reached = writer->scratch.items[first + 1] == construct->merge;
    if (construct->is_merge_reached)
        note_entering_edge(writer, construct, &construct->merging);
    write_selection_merge(writer, construct->merge, instruction->immediate);
    emit_pushed(writer, SpvOpSwitch, VOID_TYPE, first);
    writer->block = 0;
}

static void write_case(Writer *writer) {
    Construct *construct = &VECTOR_LAST(&writer->open);
    Id label = construct->next_label++;
    struct Edge *edges = NULL;
    note_entering_edge(writer, construct, &edges);
    note_edge(writer, construct, &edges);
    branch_to(writer, label);
    begin_block(writer, label);
    join_edges(writer, construct, edges);
}

// No path may end within a loop's CONTINUING, not even one that is never taken.
static bool is_within_continuing(const Writer *writer) {
    for (uint32_t i = 0; i < writer->open.count; i++) {
        if (writer->open.items[i].op == OP_LOOP && writer->open.items[i].is_divided)
            return true;
    }
    return false;
}

static Id write_end(Writer *writer, const Instruction *instruction) {
    Construct construct = writer->open.items[--writer->open.count];
    Id yields[4] = {construct.yield[0], construct.yield[1]};
    uint32_t first = yields[0] ? 0 : 2;
    if (construct.op == OP_LOOP)
        branch_back(writer, &construct);
    else
        leave_branch(writer, &construct, instruction, yields + 2);
    if (construct.op == OP_IF && !construct.is_divided)
        note_entering_edge(writer, &construct, &construct.merging);
    begin_block(writer, construct.merge);
    join_edges(writer, &construct, construct.merging);
    if (!construct.is_merge_reached && (construct.op != OP_IF || construct.is_divided) &&
        !is_within_continuing(writer)) {
        end_block(writer, SpvOpUnreachable, NULL, 0);
        return 0;
    }
    return instruction->count ? emit_value(writer, SpvOpPhi, instruction->type, yields + first,
                                           (yields[2] ? 4 : 2) - first)
                              : 0;
}

static void write_jump(Writer *writer, Op op) {
    const Construct *innermost = &VECTOR_LAST(&writer->open);
    Construct *target =
        &writer->open.items[op == OP_BREAK ? innermost->breaks : innermost->repeats];
    target->is_merge_reached |= op == OP_BREAK;
    target->is_continue_reached |= op == OP_CONTINUE;
    note_edge(writer, target, op == OP_BREAK ? &target->merging : &target->continuing);
    branch_to(writer, op == OP_BREAK ? target->merge : target->next_label);
}

static uint32_t exit_opcode(Writer *writer, const Instruction *instruction) {
    switch (instruction->op) {
    case OP_RETURN:
        return instruction->count ? SpvOpReturnValue : SpvOpReturn;
    case OP_DISCARD:
        return writer->version >= 6 ? SpvOpTerminateInvocation : SpvOpKill;
    case OP_TERMINATE_INVOCATION:
        if (writer->version < 6)
            need_extension(writer, "SPV_KHR_terminate_invocation");
        return SpvOpTerminateInvocation;
    case OP_IGNORE_INTERSECTION:
        return SpvOpIgnoreIntersectionKHR;
    case OP_TERMINATE_RAY:
        return SpvOpTerminateRayKHR;
    default:
        return SpvOpEmitMeshTasksEXT;
    }
}

void write_control(Writer *writer, Value index) {
    const Instruction *instruction = &writer->function->code.items[index];
    switch (instruction->op) {
    case OP_IF:
        write_if(writer, index);
        break;
    case OP_ELSE:
        write_else(writer, instruction);
        break;
    case OP_LOOP:
        write_loop(writer, index);
        break;
    case OP_CONTINUING:
        write_continuing(writer);
        break;
    case OP_BREAK_UNLESS:
        write_break_unless(writer, instruction);
        break;
    case OP_SWITCH:
        write_switch(writer, index);
        break;
    case OP_CASE:
        write_case(writer);
        break;
    case OP_END:
        writer->ids[index] = write_end(writer, instruction);
        break;
    case OP_ABORT:
        write_abort(writer, instruction);
        writer->block = 0;
        break;
    case OP_BREAK:
    case OP_CONTINUE:
        write_jump(writer, instruction->op);
        break;
    default: {
        uint32_t first = writer->scratch.count;
        push_operands(writer, operands_of(writer->function, instruction), instruction->count);
        if ((instruction->op == OP_IGNORE_INTERSECTION || instruction->op == OP_TERMINATE_RAY) &&
            traces_as_nv(writer))
            write_nv_ray_exit(writer, instruction->op);
        else
            emit_pushed(writer, exit_opcode(writer, instruction), VOID_TYPE, first);
        writer->block = 0;
        break;
    }
    }
}
