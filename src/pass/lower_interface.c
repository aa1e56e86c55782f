// Finds how the code uses inputs and outputs, and rewrites it for their new places.

#include "base/text.h"
#include "ir/layout.h"
#include "pass/idioms.h"
#include "pass/rewrite.h"
#include "pass/stage_variables.h"

// A place within an input or output, which only constants lead to.
typedef struct StageCursor {
    StageVariable *variable; // or NULL. For a whole block, its first member
    uint32_t leaf;           // the first in it, counted from the variable's
    bool is_block;
} StageCursor;

// The function that is being read or rewritten.
typedef struct StageWalk {
    StageLowering *lowering;
    const Function *function;
    StageCursor *cursors; // for each instruction
    bool is_entry;
} StageWalk;

// Variables

static void add_stage_variables(StageLowering *lowering, Value value, Stage stage) {
    const Global *global = global_at(lowering->module, value);
    bool is_output = global->space == SPACE_OUTPUT;
    const BuiltInForm *forms = is_output ? lowering->rules->outputs : lowering->rules->inputs;
    if ((!is_output && global->space != SPACE_INPUT) ||
        forms[global->attributes.built_in].flags & PASSED_AS_GLOBAL)
        return;
    lowering->global_variables[value_index(value)] = lowering->variables.count + 1;
    bool has_members = is_block(global->type);
    uint32_t location = global->attributes.numbers[SLOT_LOCATION];
    for (uint32_t i = 0; i < (has_members ? global->type->length : 1); i++) {
        Member declared = {global->type, global->name, global->position, global->attributes, 0};
        if (has_members)
            declared = *member_of(global->type, i);
        Attributes *attributes = &declared.attributes;
        attributes->traits |= global->attributes.traits;
        if (!has_slot(attributes, SLOT_LOCATION))
            set_slot(attributes, SLOT_LOCATION, location);
        location = attributes->numbers[SLOT_LOCATION] +
                   location_count(declared.type, stage == STAGE_VERTEX && !is_output);
        VECTOR_PUSH(lowering->module->arena, &lowering->variables,
                    (StageVariable){declared, value, has_members ? i : WHOLE_GLOBAL,
                                    attributes->built_in ? &forms[attributes->built_in] : NULL,
                                    .is_output = is_output});
    }
}

// Cursors

static uint32_t count_leaves(const Type *type) {
    if (type->kind != TYPE_STRUCT)
        return is_scalar_or_vector(type) ? 1 : part_count(type) * count_leaves(part_type(type, 0));
    uint32_t count = 0;
    for (uint32_t i = 0; i < type->length; i++)
        count += count_leaves(member_of(type, i)->type);
    return count;
}

static StageCursor cursor_at(const StageWalk *walk, Value value) {
    const StageLowering *lowering = walk->lowering;
    if (value_kind(value) == VALUE_INSTRUCTION)
        return walk->cursors[value];
    bool is_old_global =
        value_kind(value) == VALUE_GLOBAL && value_index(value) < lowering->global_count;
    uint32_t number = is_old_global ? lowering->global_variables[value_index(value)] : 0;
    if (!number)
        return (StageCursor){0};
    StageVariable *variable = &lowering->variables.items[number - 1];
    return (StageCursor){variable, 0, variable->block_member != WHOLE_GLOBAL};
}

// The cursor of an instruction that takes a part of `whole`, its first operand. It may have none.
static StageCursor follow_cursor(const StageWalk *walk, StageCursor whole,
                                 const Instruction *part) {
    const Module *module = walk->lowering->module;
    if (whole.is_block)
        return (StageCursor){whole.variable + part->immediate, 0, false};
    if (part->op != OP_MEMBER && (part->op != OP_ELEMENT || !is_known(module, part->operands[1])))
        return (StageCursor){0};
    const Type *type = value_type(module, walk->function, part->operands[0]);
    int64_t index = part->op == OP_MEMBER ? part->immediate : integer_of(module, part->operands[1]);
    if (is_stage_leaf(whole.variable, type) || index < 0 || index >= part_count(type))
        return (StageCursor){0};
    if (part->op == OP_ELEMENT)
        whole.leaf += (uint32_t)index * count_leaves(part->type);
    for (uint32_t i = 0; i < index && part->op == OP_MEMBER; i++)
        whole.leaf += count_leaves(part_type(type, i));
    return whole;
}

// Uses

static void note_stage_use(const StageWalk *walk, StageVariable *variable, const Instruction *user,
                           Value place) {
    Module *module = walk->lowering->module;
    const Type *type = value_type(module, walk->function, place);
    bool sets_one = user->op == OP_STORE && type == F32_TYPE &&
                    user->operands[1] == constant_number(module, SCALAR_F32, 1);
    if (!variable->is_more_than_one)
        variable->used_at = user->position;
    variable->is_used = true;
    variable->is_more_than_one |= !sets_one;
    variable->is_shared |= !walk->is_entry;
    if (user->op != OP_STORE && !is_stage_leaf(variable, type))
        variable->is_used_whole = true;
    variable->is_addressed |= user->op != OP_STORE && user->op != OP_LOAD;
}

// Returns whether the function has any.
static bool find_stage_uses(StageWalk *walk) {
    const Function *function = walk->function;
    bool has_any = false;
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        for (uint32_t i = 0; i < instruction->count; i++) {
            StageCursor cursor = cursor_at(walk, operands[i]);
            if (!cursor.variable)
                continue;
            has_any = true;
            walk->cursors[index] = follow_cursor(walk, cursor, instruction);
            if (!walk->cursors[index].variable)
                note_stage_use(walk, cursor.variable, instruction, operands[i]);
        }
    }
    return has_any;
}

// Loading and storing leaves

static Value load_leaves(Builder *builder, const StageLeaf **next, const Type *type) {
    if (type != (*next)->type) {
        Value *parts = NEW_ARRAY(builder->module->arena, Value, part_count(type));
        for (uint32_t i = 0; i < part_count(type); i++)
            parts[i] = load_leaves(builder, next, part_type(type, i));
        return build(builder, OP_CONSTRUCT, type, 0, parts, part_count(type));
    }
    const StageLeaf *leaf = (*next)++;
    if (leaf->place)
        return build_load(builder, leaf->place);
    Value value =
        build_slice(builder, build_load(builder, leaf->member), leaf->component, type->rows);
    return build_convert(builder, value, type->scalar);
}

static void store_leaves(Builder *builder, const StageLeaf **next, Value value) {
    const Type *type = type_of(builder, value);
    if (type != (*next)->type) {
        for (uint32_t i = 0; i < part_count(type); i++)
            store_leaves(builder, next, build_extract(builder, value, i));
        return;
    }
    const StageLeaf *leaf = (*next)++;
    if (leaf->place) {
        build_store(builder, leaf->place, value);
        return;
    }
    const Type *member = type_of(builder, leaf->member);
    value = build_convert(builder, value, member->scalar);
    if (type->rows == member->rows) {
        build_store(builder, leaf->member, value);
    } else if (type->rows == 1) {
        Value index = constant_u32(builder->module, leaf->component);
        build_store(builder, build_element_place(builder, leaf->member, index), value);
    } else {
        uint32_t swizzle = 0xE4U >> (2 * leaf->component) & (BIT(2 * type->rows) - 1);
        build(builder, OP_STORE_COMPONENTS, VOID_TYPE, swizzle, (Value[]){leaf->member, value}, 2);
    }
}

// An entry point's start and end

typedef struct StageFrame {
    StageVariable *variables;
    uint32_t count;
    uint32_t first_leaf;
    uint32_t leaf_end;
    const StageSignature *signature;
    Value output;
} StageFrame;

static void place_leaf(Builder *builder, const StageFrame *frame, StageLeaf *leaf) {
    Value whole = leaf->is_output ? frame->output : 1;
    leaf->member =
        leaf->is_alone ? leaf->index + 1 : build_member_place(builder, whole, leaf->index);
    const Type *member = type_of(builder, leaf->member);
    if (member == leaf->type)
        leaf->place = leaf->member;
    else if (leaf->type == part_type(member, 0))
        leaf->place = build_element_place(builder, leaf->member,
                                          constant_u32(builder->module, leaf->component));
}

// Decides whether a variable needs a copy, and fills that of an input.
static void settle_copy(StageLowering *lowering, Builder *builder, StageVariable *variable) {
    const Member *declared = &variable->declared;
    if (!variable->leaf_count && !variable->is_more_than_one)
        return;
    const StageLeaf *leaves =
        variable->leaf_count ? lowering->leaves.items + variable->first_leaf : NULL;
    variable->is_direct =
        leaves && !variable->is_used_whole && !(variable->is_shared && variable->is_output);
    for (uint32_t i = 0; i < variable->leaf_count; i++)
        variable->is_direct &= leaves[i].place || !variable->is_addressed;
    if (variable->is_shared) {
        Global copy = {declared->type, declared->name, declared->position, .space = SPACE_PRIVATE};
        copy.attributes.traits = declared->attributes.traits & TRAIT_PRECISE;
        variable->copy = add_global(lowering->module, &copy);
    } else if (!variable->is_direct) {
        variable->copy = build_nullary(builder, OP_VARIABLE, declared->type, declared->name);
    }
    if (variable->copy && leaves && !variable->is_output)
        build_store(builder, variable->copy, load_leaves(builder, &leaves, declared->type));
}

static void begin_stage(StageLowering *lowering, Builder *builder, StageFrame *frame) {
    Module *module = lowering->module;
    const StageSignature *signature = frame->signature;
    builder->function->parameter_count = signature->parameters.count;
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        const Member *parameter = &signature->parameters.items[i];
        build_nullary(builder, OP_COPY_PARAMETER, parameter->type, parameter->name);
    }
    if (signature->outputs) {
        builder->function->result = signature->outputs;
        frame->output = build_nullary(builder, OP_VARIABLE, signature->outputs,
                                      intern_string(&module->names, "output"));
        if (lowering->rules->zeroes_result)
            build_store(builder, frame->output, constant_zero(module, signature->outputs));
    }
    for (uint32_t i = frame->first_leaf; i < frame->leaf_end; i++)
        place_leaf(builder, frame, &lowering->leaves.items[i]);
    for (uint32_t i = 0; i < frame->count; i++)
        settle_copy(lowering, builder, &frame->variables[i]);
}

static void return_from_stage(StageLowering *lowering, Builder *builder, const StageFrame *frame) {
    for (uint32_t i = 0; i < frame->count; i++) {
        const StageVariable *variable = &frame->variables[i];
        if (!variable->is_output || !variable->copy || !variable->leaf_count)
            continue;
        const StageLeaf *leaves = lowering->leaves.items + variable->first_leaf;
        store_leaves(builder, &leaves, build_load(builder, variable->copy));
    }
    build_control(builder, OP_RETURN, 0, build_load(builder, frame->output));
}

// Rewriting

static bool uses_copy(const StageWalk *walk, const StageVariable *variable) {
    return variable->copy && !(walk->is_entry && variable->is_direct);
}

// 0 if there is none: its leaves are loaded and stored one by one, or it is left out.
static Value place_of_cursor(const StageWalk *walk, StageCursor cursor, const Type *type) {
    const StageVariable *variable = cursor.variable;
    if (uses_copy(walk, variable))
        return variable->copy;
    if (!variable->leaf_count || !is_stage_leaf(variable, type))
        return 0;
    return walk->lowering->leaves.items[variable->first_leaf + cursor.leaf].place;
}

static Value copy_with_new_places(const StageWalk *walk, Rewriter *rewriter, Value old) {
    const Module *module = walk->lowering->module;
    Function *function = rewriter->builder.function;
    Value made = rewrite_copy(rewriter, old);
    Instruction *copy = instruction_at(&rewriter->builder, made);
    Value *operands = changeable_operands(function, copy);
    for (uint32_t i = 0; i < copy->count; i++) {
        StageCursor cursor =
            value_kind(operands[i]) ? cursor_at(walk, operands[i]) : (StageCursor){0};
        if (cursor.variable)
            operands[i] = place_of_cursor(walk, cursor, global_at(module, operands[i])->type);
    }
    if (copy->op >= OP_INTERPOLATE_AT_CENTROID && copy->op <= OP_INTERPOLATE_AT_OFFSET &&
        !(walk->is_entry && root_of_place(function, operands[0]) <= function->parameter_count))
        refuse_in_interface(walk->lowering, copy->position,
                            "interpolation outside the entry point, or of a computed input");
    return made;
}

static Value rewrite_stage_use(const StageWalk *walk, Rewriter *rewriter, Value old) {
    const Instruction *instruction = rewrite_at(rewriter, old);
    Value first = instruction->count ? operands_of(walk->function, instruction)[0] : 0;
    StageCursor whole = cursor_at(walk, first);
    if (whole.variable && (whole.is_block || !uses_copy(walk, whole.variable))) {
        if (walk->cursors[old].variable)
            return place_of_cursor(walk, walk->cursors[old], instruction->type);
        const Type *type = value_type(walk->lowering->module, walk->function, first);
        const StageVariable *variable = whole.variable;
        if (!variable->leaf_count)
            return 0;
        const StageLeaf *leaves = walk->lowering->leaves.items + variable->first_leaf + whole.leaf;
        if (instruction->op == OP_LOAD && !place_of_cursor(walk, whole, type))
            return load_leaves(&rewriter->builder, &leaves, type);
        if (instruction->op == OP_STORE && !place_of_cursor(walk, whole, type)) {
            store_leaves(&rewriter->builder, &leaves, rewritten_operand(rewriter, instruction, 1));
            return 0;
        }
    }
    return copy_with_new_places(walk, rewriter, old);
}

// `frame` is NULL unless the function is an entry point's.
static void rewrite_stage_uses(StageWalk walk, Function *function, StageFrame *frame) {
    Rewriter rewriter = rewrite_begin(walk.lowering->module, function);
    walk.function = &rewriter.old;
    if (frame)
        begin_stage(walk.lowering, &rewriter.builder, frame);
    bool has_result = frame && frame->output;
    for (Value old = 1; old < rewriter.old.code.count; old++) {
        if (has_result && rewrite_at(&rewriter, old)->op == OP_RETURN)
            return_from_stage(walk.lowering, &rewriter.builder, frame);
        else
            rewriter.renamed[old] = rewrite_stage_use(&walk, &rewriter, old);
    }
    if (has_result && VECTOR_LAST(&function->code).op != OP_RETURN)
        return_from_stage(walk.lowering, &rewriter.builder, frame);
}

void lower_interface(Module *module, const InterfaceRules *rules, Diagnostics *diagnostics) {
    Arena *arena = module->arena;
    StageLowering lowering = {module, rules, diagnostics,
                              .global_variables = NEW_ARRAY(arena, uint32_t, module->globals.count),
                              .global_count = module->globals.count};
    StageWalk *walks = NEW_ARRAY(arena, StageWalk, module->functions.count);
    uint32_t *starts = NEW_ARRAY(arena, uint32_t, module->entry_points.count + 1);
    VECTOR_RESERVE(arena, &lowering.variables, 16);
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        const EntryPoint *entry = &module->entry_points.items[i];
        for (uint32_t k = 0; !entry->signature && k < entry->interface.count; k++)
            add_stage_variables(&lowering, entry->interface.items[k], entry->stage);
        starts[i + 1] = lowering.variables.count;
        walks[value_index(entry->function)].is_entry = true;
    }
    U32Vector users = {0};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        StageWalk *walk = &walks[i];
        walk->lowering = &lowering;
        walk->function = module->functions.items[i];
        walk->cursors = NEW_ARRAY(arena, StageCursor, walk->function->code.count);
        if (find_stage_uses(walk) && !walk->is_entry)
            VECTOR_PUSH(arena, &users, i);
    }
    for (uint32_t i = 0; i < module->entry_points.count; i++) {
        EntryPoint *entry = &module->entry_points.items[i];
        if (entry->signature)
            continue;
        StageFrame frame = {lowering.variables.items + starts[i], starts[i + 1] - starts[i],
                            .first_leaf = lowering.leaves.count};
        frame.signature = shape_signature(&lowering, entry, frame.variables, frame.count);
        frame.leaf_end = lowering.leaves.count;
        entry->signature = frame.signature;
        rewrite_stage_uses(walks[value_index(entry->function)],
                           function_at(module, entry->function), &frame);
    }
    for (uint32_t i = 0; i < users.count; i++)
        rewrite_stage_uses(walks[users.items[i]], module->functions.items[users.items[i]], NULL);
}
