// Finds common subexpressions: an operation that an open section already has is not made again.

#include "pass/optimize/simplifier.h"

// Whether the result follows from the operands, once those that are places hold the same. Of the
// convergent operations, derivatives do: the earlier one ran with no fewer neighbours.
static bool is_repeatable(Op op) {
    if (!(OPS[op].properties & ~(uint32_t)(PLACE | BY_COMPONENT | SPECIALIZES)))
        return true;
    return (op >= OP_DPDX && op <= OP_FWIDTH_COARSE) || (op >= OP_SAMPLE && op <= OP_FETCH) ||
           (op >= OP_IMAGE_SIZE && op <= OP_QUERY_LOD) || op == OP_ARRAY_LENGTH;
}

// The handle of an image may be in a variable.
static bool takes_changing_place(const Simplifier *simplifier, const Operation *operation) {
    if (OPS[operation->op].evaluator || operation->op == OP_MEMBER || operation->op == OP_ELEMENT ||
        operation->op == OP_ARRAY_LENGTH)
        return false;
    for (uint32_t i = 0; i < operation->count; i++) {
        Value operand = operation->operands[i];
        if (is_place(simplifier->function, operand) &&
            !(simplified_type(simplifier, operand)->contains & CONTAINS_RESOURCE) &&
            memory_of(simplifier->optimizer, simplifier->function, operand).kind != MEMORY_CONSTANT)
            return true;
    }
    return false;
}

// No precision is the highest.
static uint32_t significant_flags(uint32_t flags) {
    return flags & FLAG_PRECISION_MASK ? flags : flags | PRECISION_HIGH;
}

static bool is_same_operation(const Simplifier *simplifier, const Operation *operation,
                              const Instruction *known) {
    if (known->op != operation->op || known->type != operation->type ||
        known->immediate != operation->immediate || known->count != operation->count ||
        significant_flags(known->flags) != significant_flags(simplifier->flags))
        return false;
    const Value *operands = operands_of(simplifier->function, known);
    return same_words(operands, operation->operands, operation->count) ||
           (is_commutative(operation->op, operation->type) &&
            operands[0] == operation->operands[1] && operands[1] == operation->operands[0]);
}

static uint32_t hash_operation(const Operation *operation) {
    uint64_t state = hash_add(operation->op, (uint64_t)operation->immediate << 32);
    if (operation->count != 2)
        return hash_finish(hash_words(state, operation->operands, operation->count));
    const Value *pair = operation->operands; // in either order
    return hash_finish(
        hash_add(state, (uint64_t)min_u32(pair[0], pair[1]) << 32 | max_u32(pair[0], pair[1])));
}

Value make_numbered(Simplifier *simplifier, const Operation *operation) {
    Optimizer *optimizer = simplifier->optimizer;
    if (!is_repeatable(operation->op) || takes_changing_place(simplifier, operation) ||
        optimizer->options.has_static_indexing)
        return make_as_it_is(simplifier, operation);
    Table *numbers = &simplifier->numbers;
    uint32_t hash = hash_operation(operation);
    for (Probe probe = table_probe(numbers, hash); probe_next(&probe);) {
        if (!is_same_operation(simplifier, operation,
                               &simplifier->function->code.items[probe.value]))
            continue;
        if (simplifier->is_open.items[facts_of(simplifier, probe.value)->section])
            return probe.value;
        // It takes the old one's slot, so that the same code in many branches makes no long search.
        Value value = make_as_it_is(simplifier, operation);
        numbers->slots[(probe.index - 1) & numbers->mask].value = value;
        return value;
    }
    Value value = make_as_it_is(simplifier, operation);
    table_insert(&optimizer->scratch, numbers, hash, value);
    return value;
}
