// Folds operations on long vectors, by folding each component.

#include "ir/evaluate.h"

enum {
    MOST_COMPONENT_OPERANDS = 4
};

static Value long_vector_constant(Module *module, const Type *type, const Value *parts,
                                  uint32_t count) {
    uint32_t alike = 1;
    while (alike < count && parts[alike] == parts[0])
        alike++;
    return constant_composite(module, type, parts, alike == count ? 1 : count);
}

// A scalar stands for each component.
static Value component_at(Module *module, Value constant, uint32_t index) {
    return is_long_vector(constant_at(module, constant)->type)
               ? constant_part(module, constant, index)
               : constant;
}

// How many components have to be computed: one, if each operand has the same throughout.
static uint32_t distinct_components(const Module *module, const Value *operands, uint32_t count) {
    uint32_t most = 1;
    for (uint32_t i = 0; i < count; i++)
        most = max_u32(most, constant_at(module, operands[i])->count);
    return most;
}

static Value fold_each_component(Module *module, Op op, const Type *type, const Value *operands,
                                 uint32_t count) {
    uint32_t length = distinct_components(module, operands, count);
    Value *parts = arena_array(module->arena, length, sizeof *parts);
    for (uint32_t index = 0; index < length; index++) {
        Value scalars[MOST_COMPONENT_OPERANDS] = {0};
        for (uint32_t i = 0; i < count; i++)
            scalars[i] = component_at(module, operands[i], index);
        bool keeps =
            op == OP_CONVERT && constant_at(module, scalars[0])->type->scalar == type->scalar;
        parts[index] =
            keeps ? scalars[0] : evaluate(module, op, scalar_type(type->scalar), 0, scalars, count);
    }
    return long_vector_constant(module, type, parts, length);
}

// Combines `count` components with a binary operation.
static Value fold_together(Module *module, Op op, Value vector, uint32_t count) {
    Value result = constant_part(module, vector, 0);
    const Type *type = constant_at(module, result)->type;
    for (uint32_t i = 1; i < count; i++)
        result =
            evaluate(module, op, type, 0, (Value[]){result, constant_part(module, vector, i)}, 2);
    return result;
}

static Value fold_dot(Module *module, const Type *type, Value a, Value b) {
    Value products = fold_each_component(module, OP_MULTIPLY, type, (Value[]){a, b}, 2);
    return fold_together(module, OP_ADD, products, type->length);
}

// LENGTH, DISTANCE and NORMALIZE
static Value fold_by_length(Module *module, Op op, const Type *type, const Value *operands) {
    Value vector = op == OP_DISTANCE ? fold_each_component(module, OP_SUBTRACT, type, operands, 2)
                                     : operands[0];
    Value square = fold_dot(module, type, vector, vector);
    Value length = evaluate(module, OP_SQRT, scalar_type(type->scalar), 0, &square, 1);
    if (op != OP_NORMALIZE)
        return length;
    return fold_each_component(module, OP_DIVIDE, type, (Value[]){vector, length}, 2);
}

Value evaluate_on_long_vectors(Module *module, Op op, const Type *type, uint32_t immediate,
                               const Value *operands, uint32_t count) {
    if (op == OP_CONSTRUCT || op == OP_SPLAT)
        return long_vector_constant(module, type, operands, count);
    if (op == OP_EXTRACT)
        return constant_part(module, operands[0], immediate);
    for (uint32_t i = 0; i < count; i++) {
        if (is_specialized(module, operands[i]))
            return 0;
    }
    const Type *first = constant_at(module, operands[0])->type;
    if (OPS[op].evaluator == EVALUATOR_COMPONENTS || op == OP_CONVERT || op == OP_BITCAST)
        return fold_each_component(module, op, type, operands, count);
    if (first->size)
        return 0;
    switch (op) {
    case OP_ALL_EQUAL: {
        Value equal =
            fold_each_component(module, OP_EQUAL, with_scalar(first, SCALAR_BOOL), operands, 2);
        return fold_together(module, OP_AND, equal, first->length);
    }
    case OP_ALL_TRUE:
    case OP_ANY_TRUE:
        return fold_together(module, op == OP_ALL_TRUE ? OP_AND : OP_OR, operands[0],
                             first->length);
    case OP_DOT:
        return fold_dot(module, first, operands[0], operands[1]);
    case OP_LENGTH:
    case OP_DISTANCE:
    case OP_NORMALIZE:
        return fold_by_length(module, op, first, operands);
    default:
        return 0;
    }
}
