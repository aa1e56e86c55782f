// Removes what contributes to no effect. All is dead until something live needs it: a value by
// using it, a store by reading its variable, and a construct by standing in it.

#include "pass/optimize/optimizer.h"

typedef struct Liveness {
    Value parent; // the construct that it stands in, or 0
    // A list of what lives if this does: a variable's stores; a construct's frame and jumps.
    Value first_dependent;
    Value next_dependent;
    // Of a variable: its last read, or the loop around that which repeats while the variable lasts.
    Value last_read;
    Value middle; // of an END: its ELSE
    Value end;    // of a construct
    bool is_live;
    bool is_left; // of a loop: something breaks out of it
    bool yields;  // of an END: its result is used
} Liveness;

typedef struct OpenBlock {
    Value opener;
    Value middle;
    Value breakable;
    Value loop;
} OpenBlock;

typedef struct Sweeper {
    Optimizer *optimizer;
    Function *function;
    Liveness *at;
    VECTOR(OpenBlock) open;
    U32Vector loops;
    U32Vector unvisited;
    bool has_effects;
} Sweeper;

static void mark_live(Sweeper *sweeper, Value index) {
    if (index == 0 || sweeper->at[index].is_live)
        return;
    sweeper->at[index].is_live = true;
    sweeper->unvisited.items[sweeper->unvisited.count++] = index;
}

static void mark_effect(Sweeper *sweeper, Value index) {
    sweeper->has_effects = true;
    mark_live(sweeper, index);
}

// Surveying

static void add_dependent(Sweeper *sweeper, Value owner, Value dependent) {
    sweeper->at[dependent].next_dependent = sweeper->at[owner].first_dependent;
    sweeper->at[owner].first_dependent = dependent;
}

static void close_surveyed_block(Sweeper *sweeper, Value end) {
    OpenBlock ended = sweeper->open.items[--sweeper->open.count];
    sweeper->at[ended.opener].end = end;
    sweeper->at[end].middle = ended.middle;
    if (ended.opener != ended.loop)
        return;
    sweeper->loops.count--;
    if (!sweeper->at[ended.opener].is_left) // so what follows it is never reached
        mark_effect(sweeper, ended.opener);
}

static void survey_control(Sweeper *sweeper, Value index, Op op) {
    Arena *scratch = &sweeper->optimizer->scratch;
    OpenBlock *block = &VECTOR_LAST(&sweeper->open);
    if (opens_construct(op)) {
        OpenBlock opened = {index, 0, op == OP_IF ? block->breakable : index,
                            op == OP_LOOP ? index : block->loop};
        VECTOR_PUSH(scratch, &sweeper->open, opened);
        if (op == OP_LOOP)
            VECTOR_PUSH(scratch, &sweeper->loops, index);
    } else if (op == OP_BREAK || op == OP_BREAK_UNLESS) {
        add_dependent(sweeper, block->breakable, index);
        sweeper->at[block->breakable].is_left = true;
    } else if (op == OP_CONTINUE) {
        add_dependent(sweeper, block->loop, index);
    } else if (op == OP_RETURN) {
        mark_live(sweeper, index);
    } else if (OPS[op].properties & EXITS) {
        mark_effect(sweeper, index);
    } else {
        add_dependent(sweeper, block->opener, index);
        block->middle = op == OP_ELSE ? index : block->middle;
        if (op == OP_END)
            close_surveyed_block(sweeper, index);
    }
}

static void survey_read(Sweeper *sweeper, Value variable, Value reader) {
    for (uint32_t i = sweeper->loops.count; i > 0 && sweeper->loops.items[i - 1] > variable; i--)
        reader = sweeper->loops.items[i - 1];
    sweeper->at[variable].last_read = reader;
}

static bool must_be_read(const Instruction *reader, MemoryKind kind) {
    return kind == MEMORY_VOLATILE || (reader->op == OP_IMAGE_LOAD && kind == MEMORY_PARAMETER) ||
           (reader->op == OP_LOAD && reader->immediate == LOAD_IS_UNIFORM);
}

static void survey_access(Sweeper *sweeper, Value index) {
    const Function *function = sweeper->function;
    const Instruction *instruction = &function->code.items[index];
    const Value *operands = operands_of(function, instruction);
    Op op = instruction->op;
    bool has_effect = op == OP_CALL
                          ? !sweeper->optimizer->functions[value_index(operands[0])].is_pure
                          : OPS[op].properties & WRITES;
    for (uint32_t i = 0; i < instruction->count; i++) {
        if (!is_place(function, operands[i]))
            continue;
        Memory memory = memory_of(sweeper->optimizer, function, operands[i]);
        if (memory.kind == MEMORY_LOCAL && is_store(op)) {
            add_dependent(sweeper, memory.root, index);
            return;
        }
        if (memory.kind == MEMORY_LOCAL)
            survey_read(sweeper, memory.root, index);
        has_effect |= OPS[op].properties & READS && must_be_read(instruction, memory.kind);
    }
    if (has_effect)
        mark_effect(sweeper, index);
}

static void survey_liveness(Sweeper *sweeper) {
    const Function *function = sweeper->function;
    VECTOR_PUSH(&sweeper->optimizer->scratch, &sweeper->open, (OpenBlock){0});
    for (Value index = 1; index < function->code.count; index++) {
        Op op = function->code.items[index].op;
        sweeper->at[index].parent = VECTOR_LAST(&sweeper->open).opener;
        if (index <= function->parameter_count)
            mark_live(sweeper, index);
        else if (OPS[op].properties & CONTROL || op == OP_BREAK || op == OP_CONTINUE)
            survey_control(sweeper, index, op);
        else if (!OPS[op].evaluator && op != OP_MEMBER && op != OP_ELEMENT)
            survey_access(sweeper, index);
        if (OPS[op].properties & EXITS && op != OP_BREAK && op != OP_CONTINUE)
            survey_control(sweeper, index, op);
    }
}

// Marking

static void mark_used(Sweeper *sweeper, Value value) {
    if (value_kind(value) != VALUE_INSTRUCTION)
        return;
    if (sweeper->function->code.items[value].op != OP_END) {
        mark_live(sweeper, value);
    } else if (!sweeper->at[value].yields) {
        sweeper->at[value].yields = true;
        sweeper->unvisited.items[sweeper->unvisited.count++] = value;
    }
}

// A store that comes after every read of its variable is dead all the same.
static bool can_be_read(const Sweeper *sweeper, Value variable, Value store) {
    Value reader = sweeper->at[variable].last_read;
    return store < max_u32(reader, sweeper->at[reader].end);
}

static void visit_live(Sweeper *sweeper, Value index) {
    const Function *function = sweeper->function;
    const Instruction *instruction = &function->code.items[index];
    const Value *operands = operands_of(function, instruction);
    const Liveness *own = &sweeper->at[index];
    mark_live(sweeper, own->parent);
    if (instruction->op == OP_END) // which is visited only for what it yields
        mark_used(sweeper, function->code.items[own->middle].operands[0]);
    for (uint32_t i = 0; i < instruction->count; i++)
        mark_used(sweeper, operands[i]);
    for (Value next = own->first_dependent; next; next = sweeper->at[next].next_dependent) {
        Op op = function->code.items[next].op;
        if (op == OP_ELSE || op == OP_END)
            sweeper->at[next].is_live = true;
        else if (!is_variable(instruction) || can_be_read(sweeper, index, next))
            mark_live(sweeper, next);
    }
}

// Sweeping

static void drop_unused_yield(Sweeper *sweeper, Value end) {
    Instruction *code = sweeper->function->code.items;
    const Liveness *own = &sweeper->at[end];
    if (own->yields || code[end].count == 0)
        return;
    code[end] = (Instruction){VOID_TYPE, OP_END, .position = code[end].position};
    code[own->middle].count = 0;
    code[own->parent].immediate -= code[own->parent].immediate % HINT_FLATTEN;
}

// Whether control would go the same way without the instruction that comes before.
static bool follows_idle(const Instruction *before, const Instruction *instruction) {
    return (before->op == OP_ELSE && instruction->op == OP_END && instruction->count == 0) ||
           (before->op == OP_CONTINUE && instruction->op == OP_CONTINUING);
}

static void sweep_dead(Sweeper *sweeper) {
    Function *function = sweeper->function;
    Instruction *code = function->code.items;
    Value *renamed = arena_array(&sweeper->optimizer->scratch, function->code.count, sizeof(Value));
    uint32_t count = 1;
    for (Value index = 1; index < function->code.count; index++) {
        if (!sweeper->at[index].is_live)
            continue;
        if (code[index].op == OP_IF)
            drop_unused_yield(sweeper, sweeper->at[index].end);
        count -= follows_idle(&code[count - 1], &code[index]);
        Value *operands = changeable_operands(function, &code[index]);
        for (uint32_t i = 0; i < code[index].count; i++)
            operands[i] = value_kind(operands[i]) ? operands[i] : renamed[operands[i]];
        renamed[index] = count;
        code[count++] = code[index];
    }
    function->code.count = count;
}

void remove_dead_code(Optimizer *optimizer) {
    uint32_t count = optimizer->function->code.count;
    Sweeper sweeper = {optimizer, optimizer->function,
                       .at = NEW_ARRAY(&optimizer->scratch, Liveness, count)};
    VECTOR_RESERVE(&optimizer->scratch, &sweeper.unvisited, count);
    survey_liveness(&sweeper);
    while (sweeper.unvisited.count)
        visit_live(&sweeper, sweeper.unvisited.items[--sweeper.unvisited.count]);
    sweep_dead(&sweeper);
    optimizer->summary->is_pure = !sweeper.has_effects;
}
