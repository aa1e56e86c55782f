// bitCount, findLSB, findMSB and the bit-field functions on 8, 16 and 64 bits. Vulkan has them only
// on 32, so they are made of those.

#include "front/glsl/check/extensions/extensions.h"

// An operation on an integer, and on another that may be a scalar beside a vector.
static Value combine_bits(Builder *builder, Op op, Value a, Value b) {
    const Type *type = type_of(builder, a);
    return build_binary(builder, op, type, a, build_splat(builder, b, type));
}

static Value combine_with_number(Builder *builder, Op op, Value a, uint32_t number) {
    Scalar scalar = type_of(builder, a)->scalar;
    return combine_bits(builder, op, a, constant_bits(builder->module, scalar, number));
}

// For the operations that have one operand.
static Value apply_to_word(Builder *builder, Op op, Value word) {
    const Type *type = type_of(builder, word);
    return build_unary(builder, op, op == OP_BIT_REVERSE ? type : with_scalar(type, SCALAR_I32),
                       word);
}

static Value on_narrow_bits(Builder *builder, Op op, Value *operands, uint32_t count) {
    Scalar scalar = type_of(builder, operands[0])->scalar;
    if (op == OP_BIT_COUNT) { // for which the sign must not spread
        scalar = unsigned_twin(scalar);
        operands[0] = build_convert(builder, operands[0], scalar);
    }
    uint32_t value_count = op == OP_BITFIELD_INSERT ? 2 : 1;
    for (uint32_t i = 0; i < count; i++)
        operands[i] = build_convert(
            builder, operands[i], is_signed(scalar) || i >= value_count ? SCALAR_I32 : SCALAR_U32);
    if (count > 1)
        return build(builder, op, type_of(builder, operands[0]), 0, operands, count);
    Value result = apply_to_word(builder, op, operands[0]);
    if (op != OP_BIT_REVERSE)
        return result;
    return combine_with_number(builder, OP_SHIFT_RIGHT, result, 32 - scalar_bits(scalar));
}

static Value on_both_words(Builder *builder, Op op, Value value) {
    if (op == OP_FIND_MSB && is_signed(type_of(builder, value)->scalar))
        value = combine_bits(builder, OP_BIT_XOR, value,
                             combine_with_number(builder, OP_SHIFT_RIGHT, value, 63));
    Value low = apply_to_word(builder, op, build_convert(builder, value, SCALAR_U32));
    Value upper = combine_with_number(builder, OP_SHIFT_RIGHT, value, 32);
    Value high = apply_to_word(builder, op, build_convert(builder, upper, SCALAR_U32));
    if (op == OP_BIT_COUNT)
        return combine_bits(builder, OP_ADD, low, high);
    if (op == OP_BIT_REVERSE) {
        low = combine_with_number(builder, OP_SHIFT_LEFT, build_convert(builder, low, SCALAR_U64),
                                  32);
        return combine_bits(builder, OP_BIT_OR, low, build_convert(builder, high, SCALAR_U64));
    }
    // Where no bit is found, -1 stays: the least as a signed number, and the greatest as unsigned.
    high = combine_with_number(builder, OP_BIT_OR, high, 32);
    if (op == OP_FIND_MSB)
        return combine_bits(builder, OP_MAX, low, high);
    low = build_convert(builder, low, SCALAR_U32);
    Value least = combine_bits(builder, OP_MIN, low, build_convert(builder, high, SCALAR_U32));
    return build_convert(builder, least, SCALAR_I32);
}

// A u64 of `count` ones. A shift by 64 is undefined, so it takes two.
static Value low_ones(Builder *builder, Value count) {
    Value half = combine_with_number(builder, OP_SHIFT_RIGHT, count, 1);
    Value zeros = constant_bits(builder->module, SCALAR_U64, UINT64_MAX);
    zeros = combine_bits(builder, OP_SHIFT_LEFT, zeros, half);
    zeros = combine_bits(builder, OP_SHIFT_LEFT, zeros,
                         combine_bits(builder, OP_SUBTRACT, count, half));
    return build_unary(builder, OP_BIT_NOT, scalar_type(SCALAR_U64), zeros);
}

static Value on_wide_field(Builder *builder, Op op, const Value *operands, uint32_t count) {
    Value base = operands[0];
    Scalar scalar = type_of(builder, base)->scalar;
    Value offset = combine_with_number(builder, OP_BIT_AND, operands[count - 2], 63);
    Value ones = low_ones(builder, operands[count - 1]);
    Value mask = build_convert(builder, ones, scalar);
    if (op == OP_BITFIELD_INSERT) {
        mask = combine_bits(builder, OP_SHIFT_LEFT, mask, offset);
        Value field = combine_bits(builder, OP_SHIFT_LEFT, operands[1], offset);
        Value changes = combine_bits(builder, OP_BIT_XOR, field, base);
        return combine_bits(builder, OP_BIT_XOR, base,
                            combine_bits(builder, OP_BIT_AND, changes, mask));
    }
    Value field = combine_bits(builder, OP_SHIFT_RIGHT, base, offset);
    field = combine_bits(builder, OP_BIT_AND, field, mask);
    if (!is_signed(scalar))
        return field;
    Value sign = combine_bits(builder, OP_BIT_XOR, ones,
                              combine_with_number(builder, OP_SHIFT_RIGHT, ones, 1));
    sign = build_convert(builder, sign, scalar);
    return combine_bits(builder, OP_SUBTRACT, combine_bits(builder, OP_BIT_XOR, field, sign), sign);
}

Operand lower_sized_bits(Checker *checker, const BuiltInCall *call) {
    Builder *builder = &checker->builder;
    Op op = call->function->op;
    Value operands[4] = {0};
    for (uint32_t i = 0; i < call->count; i++)
        operands[i] = call->arguments[i].value;
    Value value;
    if (scalar_bits(call->result->scalar) < 32)
        value = on_narrow_bits(builder, op, operands, call->count);
    else if (call->count == 1)
        value = on_both_words(builder, op, operands[0]);
    else
        value = on_wide_field(builder, op, operands, call->count);
    return make_operand(checker, build_convert(builder, value, call->result->scalar), call->node,
                        PRECISION_HIGH);
}
