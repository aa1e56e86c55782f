#include "ir/builder.h"

#include "ir/evaluate.h"

void builder_begin(Builder *builder, Function *function, uint32_t expected) {
    builder->function = function;
    VECTOR_RESERVE(builder->module->arena, &function->code, expected);
    build_control(builder, OP_NOP, 0, 0);
}

Value build(Builder *builder, Op op, const Type *type, uint32_t immediate, const Value *operands,
            uint32_t count) {
    assert(count <= MAX_OPERANDS);
    bool folds = OPS[op].evaluator != EVALUATOR_NONE;
    for (uint32_t i = 0; folds && i < count; i++)
        folds = is_constant(operands[i]);
    Value folded = folds ? evaluate(builder->module, op, type, immediate, operands, count) : 0;
    return folded ? folded : append_operation(builder, op, type, immediate, operands, count);
}

Value append_operation(Builder *builder, Op op, const Type *type, uint32_t immediate,
                       const Value *operands, uint32_t count) {
    Value kept[INLINE_OPERANDS] = {0};
    U32Vector *spilled = &builder->function->operands;
    for (uint32_t i = 0; i < count; i++) {
        if (count <= INLINE_OPERANDS)
            kept[i] = operands[i];
        else
            VECTOR_PUSH(builder->module->arena, spilled, operands[i]);
    }
    if (count > INLINE_OPERANDS)
        kept[0] = spilled->count - count;
    return append_instruction(builder, op, type, immediate, count, kept[0], kept[1], kept[2]);
}

void builder_fill_gap(Builder *builder, Value gap, Op op, const Type *type, Value operand) {
    Instruction *instruction = instruction_at(builder, gap);
    assert(instruction->op == OP_NOP);
    instruction->op = (uint16_t)op;
    instruction->type = type;
    instruction->count = operand != 0;
    instruction->operands[0] = operand;
    note_use(builder->module, op);
}

Value begin_short_circuit(Builder *builder, bool is_or, Value a) {
    Value decided = constant_bool(builder->module, is_or);
    Value branch = build_control(builder, OP_IF, is_or ? FORM_OR : FORM_AND, a);
    if (is_or)
        build_control(builder, OP_ELSE, 0, decided);
    return branch;
}

Value end_short_circuit(Builder *builder, bool is_or, Value b) {
    if (!is_or)
        build_control(builder, OP_ELSE, 0, b);
    return build_unary(builder, OP_END, BOOL_TYPE,
                       is_or ? b : constant_bool(builder->module, false));
}

Value build_extract(Builder *builder, Value composite, uint32_t index) {
    const Type *type = type_of(builder, composite);
    if (type->kind == TYPE_SCALAR)
        return composite;
    return build(builder, OP_EXTRACT, part_type(type, index), index, &composite, 1);
}

// The swizzle that keeps every component where it is.
enum {
    SWIZZLE_XYZW = 0xE4
};

Value build_swizzle(Builder *builder, Value vector, uint32_t swizzle, uint32_t count) {
    const Type *type = type_of(builder, vector);
    const Type *result = vector_type(type->scalar, count);
    uint32_t used = BIT(2 * count) - 1;
    if (count == 1)
        return build_extract(builder, vector, swizzle_component(swizzle, 0));
    if (type->kind == TYPE_SCALAR)
        return build_splat(builder, vector, result);
    if (result == type && (swizzle & used) == (SWIZZLE_XYZW & used))
        return vector;
    return build(builder, OP_SWIZZLE, result, swizzle & used, &vector, 1);
}

Value build_slice(Builder *builder, Value vector, uint32_t first, uint32_t count) {
    return build_swizzle(builder, vector, SWIZZLE_XYZW >> (2 * first), count);
}

Value build_splat(Builder *builder, Value value, const Type *like) {
    const Type *type = type_of(builder, value);
    if (UNLIKELY(is_long_vector(like)) && type->kind == TYPE_SCALAR)
        return build_unary(builder, OP_SPLAT, with_scalar(like, type->scalar), value);
    if (type->kind != TYPE_SCALAR || like->rows <= 1)
        return value;
    Value column = build_unary(builder, OP_SPLAT, vector_type(type->scalar, like->rows), value);
    if (like->kind == TYPE_VECTOR)
        return column;
    Value columns[] = {column, column, column, column};
    return build(builder, OP_CONSTRUCT, with_scalar(like, type->scalar), 0, columns, like->columns);
}

Value build_convert(Builder *builder, Value value, Scalar scalar) {
    const Type *type = type_of(builder, value);
    if (type->scalar == scalar)
        return value;
    return build_unary(builder, OP_CONVERT, with_scalar(type, scalar), value);
}
