// In the new code, what an old value that holds an array has become is a place.

#include "pass/lower_array_values.h"

#include "pass/idioms.h"
#include "pass/rewrite.h"

typedef struct ArrayLowering {
    Module *module;
    Rewriter rewriter;
    Map tables;        // by constant: the global that holds it
    Value *results;    // for each function that gives an array: the global that it goes to
    Value result;      // that of the function at hand
    Value *last_uses;  // of each old value, or of a part of it
    Value *next_write; // the first instruction from each on that may change a place
    U32Vector yields;  // for each open construct: the variable of what it yields, or 0
} ArrayLowering;

static bool holds_array(const Type *type) {
    return type->contains & CONTAINS_ARRAY && !(type->contains & CONTAINS_OPAQUE);
}

static Value place_of_part(Builder *builder, Value place, uint32_t index) {
    if (type_of(builder, place)->kind == TYPE_STRUCT)
        return build_member_place(builder, place, index);
    return build_element_place(builder, place, constant_i32(builder->module, (int32_t)index));
}

// What a place holds, in the form that the new code has for it.
static Value held_by(Builder *builder, Value place) {
    return holds_array(type_of(builder, place)) ? place : build_load(builder, place);
}

// `source` is a constant, a place that holds an array, or any other value.
static void store_by_parts(Builder *builder, Value place, Value source) {
    Module *module = builder->module;
    const Type *type = type_of(builder, place);
    if (!holds_array(type)) {
        build_store(builder, place, source);
        return;
    }
    bool is_listed = is_constant(source) && constant_at(module, source)->kind != CONSTANT_ZERO;
    if (type->kind == TYPE_STRUCT || is_listed) {
        for (uint32_t i = 0; i < type->length; i++) {
            Value part = is_constant(source) ? build_extract(builder, source, i)
                                             : held_by(builder, place_of_part(builder, source, i));
            store_by_parts(builder, place_of_part(builder, place, i), part);
        }
        return;
    }
    Value counter = begin_index_loop(builder, type, SCALAR_I32);
    Value index = build_load(builder, counter);
    Value part = is_constant(source)
                     ? constant_zero(module, type->element)
                     : held_by(builder, build_element_place(builder, source, index));
    store_by_parts(builder, build_element_place(builder, place, index), part);
    end_counted_loop(builder, counter);
}

static Value array_variable(Builder *builder, const Type *type, Name name, Value source) {
    Value variable = build_nullary(builder, OP_VARIABLE, type, name);
    if (source)
        store_by_parts(builder, variable, source);
    return variable;
}

// The place of a value that holds an array. A constant gets a global.
static Value place_of_array(ArrayLowering *lowering, Value value) {
    Module *module = lowering->module;
    if (!is_constant(value))
        return value;
    if (!map_get(&lowering->tables, value)) {
        Global table = {.type = constant_at(module, value)->type,
                        .name = intern_string(&module->names, "table"),
                        .space = SPACE_PRIVATE,
                        .initializer = value};
        map_add(module->arena, &lowering->tables, value, add_global(module, &table));
    }
    return map_get(&lowering->tables, value);
}

// Surveying

static bool may_change_places(const Instruction *instruction) {
    return OPS[instruction->op].properties & WRITES || instruction->op == OP_LOOP;
}

static void survey_arrays(ArrayLowering *lowering, const Function *function) {
    Arena *arena = lowering->module->arena;
    Value *last_uses = lowering->last_uses = NEW_ARRAY(arena, Value, function->code.count);
    lowering->next_write = NEW_ARRAY(arena, Value, function->code.count + 1);
    Value next_write = function->code.count;
    for (Value index = function->code.count - 1; index > 0; index--) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        next_write = may_change_places(instruction) ? index : next_write;
        lowering->next_write[index] = next_write;
        Value until = holds_array(instruction->type) && instruction->op != OP_CALL
                          ? max_u32(last_uses[index], index)
                          : index;
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (value_kind(operands[i]) == VALUE_INSTRUCTION)
                last_uses[operands[i]] = max_u32(last_uses[operands[i]], until);
        }
    }
}

// Whether the place that an old LOAD reads keeps its contents for as long as they are used. Two
// places of one type are the same or apart, so the last use may be a store.
static bool stays_unchanged(const ArrayLowering *lowering, Value load) {
    const Function *old = &lowering->rewriter.old;
    Space space = space_of_place(lowering->module, old, old->code.items[load].operands[0]);
    return space == SPACE_UNIFORM || space == SPACE_PUSH_CONSTANT || space == SPACE_INPUT ||
           lowering->next_write[load] >= lowering->last_uses[load];
}

// Instructions

// If the next instruction stores or returns the result of `old`, and nothing else uses it: where.
// Else 0.
static Value sole_destination(const ArrayLowering *lowering, Value old) {
    const Rewriter *rewriter = &lowering->rewriter;
    if (lowering->last_uses[old] != old + 1)
        return 0;
    const Instruction *user = &rewriter->old.code.items[old + 1];
    if (user->op == OP_RETURN)
        return lowering->result;
    return user->op == OP_STORE ? rewritten_operand(rewriter, user, 0) : 0;
}

static Value construct_in_place(ArrayLowering *lowering, Value old) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *construct = &rewriter->old.code.items[old];
    Value place = sole_destination(lowering, old);
    for (uint32_t i = 0; i < construct->count && place != lowering->result; i++) {
        if (is_place(builder->function, rewritten_operand(rewriter, construct, i)))
            place = 0; // it could be a part of what is being replaced
    }
    place = place ? place : array_variable(builder, construct->type, 0, 0);
    for (uint32_t i = 0; i < construct->count; i++)
        store_by_parts(builder, place_of_part(builder, place, i),
                       rewritten_operand(rewriter, construct, i));
    return place;
}

// The operands of an old instruction that takes arrays as they are.
static const Value *whole_operands(ArrayLowering *lowering, const Instruction *instruction) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    Value *operands = NEW_ARRAY(lowering->module->arena, Value, instruction->count);
    for (uint32_t i = 0; i < instruction->count; i++) {
        Value given = operands_of(&rewriter->old, instruction)[i];
        operands[i] = rewritten(rewriter, given);
        if (value_kind(given) != VALUE_FUNCTION && !is_place(&rewriter->old, given) &&
            holds_array(type_of(builder, operands[i])))
            operands[i] = build_load(builder, place_of_array(lowering, operands[i]));
    }
    return operands;
}

// Nothing takes a built-in operation apart. A target without such values refuses it.
static Value keep_whole(ArrayLowering *lowering, Value old) {
    Builder *builder = &lowering->rewriter.builder;
    const Instruction *instruction = &lowering->rewriter.old.code.items[old];
    Value copy =
        append_operation(builder, instruction->op, instruction->type, instruction->immediate,
                         whole_operands(lowering, instruction), instruction->count);
    instruction_at(builder, copy)->flags = instruction->flags;
    if (!holds_array(instruction->type) || is_place(builder->function, copy))
        return copy;
    Value variable = array_variable(builder, instruction->type, 0, 0);
    build_store(builder, variable, copy);
    return variable;
}

static Value call_with_arrays(ArrayLowering *lowering, Value old) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *call = &rewriter->old.code.items[old];
    const Value *operands = whole_operands(lowering, call);
    Value result = lowering->results[value_index(operands[0])];
    Value value =
        build(builder, OP_CALL, result ? VOID_TYPE : call->type, 0, operands, call->count);
    instruction_at(builder, value)->flags = call->flags;
    if (!result || lowering->next_write[old + 1] >= lowering->last_uses[old])
        return result ? result : value;
    return array_variable(builder, call->type, 0, result);
}

// The variable of an IF that yields an array is declared in a gap that is left before each IF.
static Value yield_array(ArrayLowering *lowering, Op op, Value yielded) {
    Builder *builder = &lowering->rewriter.builder;
    Value variable = VECTOR_LAST(&lowering->yields);
    if (op == OP_ELSE)
        builder_fill_gap(builder, variable, OP_VARIABLE, type_of(builder, yielded), 0);
    store_by_parts(builder, variable, yielded);
    build_control(builder, op, 0, 0);
    return variable;
}

// For an instruction whose first operand is a value that holds an array.
static Value use_array(ArrayLowering *lowering, Value old, Value array) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = &rewriter->old.code.items[old];
    switch (instruction->op) {
    case OP_EXTRACT:
        return held_by(builder, place_of_part(builder, place_of_array(lowering, array),
                                              instruction->immediate));
    case OP_INDEX:
        return held_by(builder, build_binary(builder, OP_ELEMENT, instruction->type,
                                             place_of_array(lowering, array),
                                             rewritten_operand(rewriter, instruction, 1)));
    case OP_RETURN:
        if (array != lowering->result)
            store_by_parts(builder, lowering->result, array);
        return build_control(builder, OP_RETURN, 0, 0);
    case OP_ELSE:
    case OP_END:
        return yield_array(lowering, instruction->op, array);
    case OP_COPY:
        return array;
    default:
        return keep_whole(lowering, old);
    }
}

static Value lower_array_instruction(ArrayLowering *lowering, Value old) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    const Instruction *instruction = rewrite_at(rewriter, old);
    Op op = instruction->op;
    if (op == OP_CALL)
        return call_with_arrays(lowering, old);
    if (op == OP_CONSTRUCT && holds_array(instruction->type))
        return construct_in_place(lowering, old);
    Value first = instruction->count ? rewritten_operand(rewriter, instruction, 0) : 0;
    if (!holds_array(type_of(builder, first)))
        return keep_whole(lowering, old);
    if (op == OP_LOAD)
        return stays_unchanged(lowering, old)
                   ? first
                   : array_variable(builder, instruction->type, 0, first);
    if (op == OP_STORE) {
        if (rewritten_operand(rewriter, instruction, 1) != first)
            store_by_parts(builder, first, rewritten_operand(rewriter, instruction, 1));
        return 0;
    }
    return is_place(&rewriter->old, operands_of(&rewriter->old, instruction)[0])
               ? keep_whole(lowering, old)
               : use_array(lowering, old, first);
}

// Functions

static void lower_array_parameters(ArrayLowering *lowering, Function *function) {
    Rewriter *rewriter = &lowering->rewriter;
    Builder *builder = &rewriter->builder;
    for (Value old = 1; old <= function->parameter_count; old++) {
        Instruction *parameter = instruction_at(builder, rewrite_copy(rewriter, old));
        rewriter->renamed[old] = old;
        if (parameter->op == OP_PARAMETER && holds_array(parameter->type))
            parameter->op = OP_COPY_PARAMETER;
    }
}

static Value move_result_to_global(Module *module, Function *function) {
    const char *name = name_text(&module->names, function->name);
    Global global = {.type = function->result,
                     .name = joined_name(module, name, "_result", ""),
                     .position = function->position,
                     .space = SPACE_PRIVATE,
                     .attributes.precision = function->result_flags & FLAG_PRECISION_MASK};
    function->result = VOID_TYPE;
    function->result_flags = 0;
    return add_global(module, &global);
}

static bool has_array_values(const Module *module, const Function *function) {
    for (Value index = 1; index < function->code.count; index++) {
        const Instruction *instruction = &function->code.items[index];
        const Value *operands = operands_of(function, instruction);
        if (holds_array(instruction->type) && !is_place(function, index))
            return true;
        for (uint32_t i = 0; i < instruction->count; i++) {
            if (is_constant(operands[i]) && holds_array(constant_at(module, operands[i])->type))
                return true;
        }
    }
    return false;
}

static void lower_arrays_in(ArrayLowering *lowering, Function *function) {
    Rewriter *rewriter = &lowering->rewriter;
    survey_arrays(lowering, function);
    *rewriter = rewrite_begin(lowering->module, function);
    lower_array_parameters(lowering, function);
    for (Value old = rewriter->old.parameter_count + 1; old < rewriter->old.code.count; old++) {
        Op op = rewriter->old.code.items[old].op;
        if (opens_construct(op)) {
            Value gap = op == OP_IF ? build_control(&rewriter->builder, OP_NOP, 0, 0) : 0;
            VECTOR_PUSH(lowering->module->arena, &lowering->yields, gap);
        }
        rewriter->renamed[old] = lower_array_instruction(lowering, old);
        lowering->yields.count -= op == OP_END;
    }
}

static void store_array_initializers(Module *module) {
    Rewriter rewriter = {0};
    const bool *is_live = NULL;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        Global *global = module->globals.items[i];
        if (!global->initializer || !holds_array(global->type))
            continue;
        if (!is_live) {
            is_live = find_live_globals(module);
            rewriter =
                rewrite_begin(module, function_at(module, module->entry_points.items[0].function));
        }
        if (is_live[i])
            store_by_parts(&rewriter.builder, make_value(VALUE_GLOBAL, i), global->initializer);
        global->initializer = 0;
    }
    rewrite_range(&rewriter, 1, rewriter.old.code.count);
}

void lower_array_values(Module *module) {
    ArrayLowering lowering = {.module = module,
                              .results = NEW_ARRAY(module->arena, Value, module->functions.count)};
    for (uint32_t i = 0; i < module->functions.count; i++) {
        Function *function = module->functions.items[i];
        if (function->code.count && holds_array(function->result))
            lowering.results[i] = move_result_to_global(module, function);
    }
    for (uint32_t i = 0; i < module->functions.count; i++) {
        lowering.result = lowering.results[i];
        if (has_array_values(module, module->functions.items[i]))
            lower_arrays_in(&lowering, module->functions.items[i]);
    }
    store_array_initializers(module);
}
