// The walk of `simplify`, and the ways in which an operation may get simpler.

#include "pass/optimize/simplifier.h"

Value make_as_it_is(Simplifier *simplifier, const Operation *operation) {
    Builder *builder = &simplifier->rewriter.builder;
    Value value = append_operation(builder, operation->op, operation->type, operation->immediate,
                                   operation->operands, operation->count);
    instruction_at(builder, value)->flags = simplifier->flags;
    VECTOR_PUSH(&simplifier->optimizer->scratch, &simplifier->facts,
                (Facts){.section = simplifier->section});
    return value;
}

Value make_opaque(Simplifier *simplifier, Value constant) {
    Name name = intern_string(&simplifier->module->names, "value");
    const Type *type = simplified_type(simplifier, constant);
    return make_as_it_is(simplifier, &(Operation){OP_COPY, type, name, &constant, 1});
}

static bool has_only_constants(const Operation *operation) {
    for (uint32_t i = 0; i < operation->count; i++) {
        if (!is_constant(operation->operands[i]))
            return false;
    }
    return true;
}

// There and back again, where nothing is lost on the way.
static Value undo_conversion(const Simplifier *simplifier, const Operation *operation) {
    const Instruction *inner = definition_of(simplifier->function, operation->operands[0]);
    if (inner->op != operation->op ||
        simplified_type(simplifier, inner->operands[0]) != operation->type)
        return 0;
    Scalar own = operation->type->scalar;
    Scalar between = inner->type->scalar;
    bool is_whole = own == SCALAR_BOOL || (is_integer(own) && is_integer(between) &&
                                           scalar_bits(between) >= scalar_bits(own));
    return operation->op == OP_BITCAST || is_whole ? inner->operands[0] : 0;
}

// Drivers may take an index that is out of range, and compilers of text refuse a constant one.
static void hide_wrong_index(Simplifier *simplifier, const Operation *access) {
    Value *index = &access->operands[1];
    if (!is_known(simplifier->module, *index))
        return;
    const Type *whole = simplified_type(simplifier, access->operands[0]);
    int64_t number = integer_of(simplifier->module, *index);
    bool is_bounded = has_fixed_parts(whole) || whole->size || is_long_vector(whole);
    // Text is compiled again once it is specialized.
    int64_t least_count =
        whole->size && simplifier->optimizer->options.is_for_text ? 1 : part_count(whole);
    if (number < 0 || (is_bounded && number >= least_count))
        *index = make_opaque(simplifier, *index);
}

static Value find_simpler(Simplifier *simplifier, const Operation *operation) {
    switch (operation->op) {
    case OP_COPY:
        return operation->operands[0];
    case OP_ELEMENT:
        hide_wrong_index(simplifier, operation);
        return 0;
    case OP_INDEX:
        hide_wrong_index(simplifier, operation);
        return simplify_composite(simplifier, operation);
    case OP_CONSTRUCT:
    case OP_SPLAT:
    case OP_EXTRACT:
    case OP_SWIZZLE:
    case OP_INSERT:
    case OP_SHUFFLE:
        return simplify_composite(simplifier, operation);
    case OP_CONVERT:
    case OP_BITCAST:
        return undo_conversion(simplifier, operation);
    case OP_SELECT:
        operation->operands[2] = recall_truth(simplifier, operation->operands[2]);
        return apply_rules(simplifier, operation);
    default:
        return simplifier->first_rules[operation->op] ? apply_rules(simplifier, operation) : 0;
    }
}

Value make_simplest(Simplifier *simplifier, const Operation *operation) {
    Value result = 0;
    if (OPS[operation->op].evaluator && has_only_constants(operation))
        result = fold_constants(simplifier, operation);
    if (!result)
        result = find_simpler(simplifier, operation);
    return result ? result : make_numbered(simplifier, operation);
}

// The target has its own rules for these on constants, and refuses some.
static void keep_native_at_run_time(Simplifier *simplifier, const Operation *operation,
                                    const Value *old_operands) {
    for (uint32_t i = 0; i < operation->count; i++) {
        if (is_constant(operation->operands[i]) && !is_constant(old_operands[i]))
            operation->operands[i] = make_opaque(simplifier, operation->operands[i]);
    }
}

static Value simplify_operation(Simplifier *simplifier, const Operation *operation) {
    switch (operation->op) {
    case OP_NOP:
        return 0;
    case OP_VARIABLE:
        return make_variable(simplifier, operation);
    case OP_PARAMETER:
    case OP_COPY_PARAMETER:
    case OP_PLACE_PARAMETER:
        return make_as_it_is(simplifier, operation);
    case OP_LOAD:
        return operation->immediate == LOAD_IS_UNIFORM
                   ? make_as_it_is(simplifier, operation)
                   : make_load(simplifier, operation->operands[0]);
    case OP_STORE:
    case OP_STORE_COMPONENTS:
        make_store(simplifier, operation);
        return 0;
    default:
        if (!OPS[operation->op].evaluator && operation->op != OP_MEMBER &&
            operation->op != OP_ELEMENT)
            note_accesses(simplifier, operation);
        return make_simplest(simplifier, operation);
    }
}

static Value simplify_instruction(Simplifier *simplifier, const Instruction *old) {
    Optimizer *optimizer = simplifier->optimizer;
    const Value *old_operands = operands_of(&simplifier->rewriter.old, old);
    Value few[INLINE_OPERANDS] = {0};
    Operation operation = {old->op, old->type, old->immediate, few, old->count};
    if (old->count > INLINE_OPERANDS)
        operation.operands = arena_array(&optimizer->scratch, old->count, sizeof(Value));
    for (uint32_t i = 0; i < old->count; i++)
        operation.operands[i] = rewritten(&simplifier->rewriter, old_operands[i]);
    if (UNLIKELY((old->op >= OP_NATIVE && old->op <= OP_NATIVE_WRITE) || old->op == OP_VIEW))
        keep_native_at_run_time(simplifier, &operation, old_operands);
    Value result = simplify_operation(simplifier, &operation);
    // In text, what is computed from specialization constants alone is computed for the pipeline,
    // which fails on a division by zero even in a branch that is not taken.
    if (optimizer->options.is_for_text && is_specialized(simplifier->module, result))
        return make_opaque(simplifier, result);
    return result;
}

static Simplifier *begin_simplifying(Optimizer *optimizer) {
    Module *module = optimizer->module;
    if (!optimizer->simplifier) {
        optimizer->simplifier = NEW(module->arena, Simplifier);
        optimizer->simplifier->optimizer = optimizer;
        optimizer->simplifier->module = module;
        optimizer->simplifier->global_facts =
            NEW_ARRAY(module->arena, Facts, module->globals.count);
        index_rules(optimizer->simplifier);
    }
    Simplifier *simplifier = optimizer->simplifier;
    uint32_t count = optimizer->function->code.count;
    simplifier->rewriter = begin_rebuilding(optimizer);
    simplifier->function = optimizer->function;
    simplifier->has_more = false;
    simplifier->is_reached = true;
    simplifier->numbers = table_create(&optimizer->scratch, count / 2);
    simplifier->start_time = simplifier->any_write_time = ++simplifier->clock;
    memset(&simplifier->facts, 0, sizeof simplifier->facts);
    memset(&simplifier->is_open, 0, sizeof simplifier->is_open);
    memset(&simplifier->frames, 0, sizeof simplifier->frames);
    VECTOR_RESERVE(&optimizer->scratch, &simplifier->facts, count + 16);
    VECTOR_PUSH(&optimizer->scratch, &simplifier->facts, (Facts){0});
    open_section(simplifier);
    return simplifier;
}

bool simplify(Optimizer *optimizer) {
    Simplifier *simplifier = begin_simplifying(optimizer);
    Rewriter *rewriter = &simplifier->rewriter;
    for (Value old = 1; old < rewriter->old.code.count;) {
        const Instruction *instruction = rewrite_at(rewriter, old);
        simplifier->flags = instruction->flags;
        if (OPS[instruction->op].properties & (CONTROL | EXITS))
            old = simplify_control(simplifier, old);
        else
            rewriter->renamed[old++] = simplify_instruction(simplifier, instruction);
    }
    return simplifier->has_more;
}
