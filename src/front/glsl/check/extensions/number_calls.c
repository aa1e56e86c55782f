// min3, max3 and mid3, and the functions of small floats that no signature describes.

#include "front/glsl/check/extensions/extensions.h"

// Made of MIN and MAX, these reach every target, and a driver that has the instructions fuses them.
Operand lower_trinary(Checker *checker, const BuiltInCall *call) {
    Builder *builder = &checker->builder;
    const Operand *arguments = call->arguments;
    Value a = arguments[0].value;
    Value b = arguments[1].value;
    Value c = arguments[2].value;
    const Type *type = call->result;
    Op op = call->function->op;
    Value value;
    if (op == OP_CLAMP) { // the median is the third, kept between the other two
        Value low = build_binary(builder, OP_MIN, type, a, b);
        Value high = build_binary(builder, OP_MAX, type, a, b);
        value =
            build_binary(builder, OP_MAX, type, low, build_binary(builder, OP_MIN, type, high, c));
    } else {
        value = build_binary(builder, op, type, build_binary(builder, op, type, a, b), c);
    }
    Operand pair = {.precision = (uint8_t)max_u32(arguments[0].precision, arguments[1].precision)};
    return derive_operand(checker, value, call->node, &pair, &arguments[2]);
}

static bool saturates_into(Checker *checker, const Type *from, const Type *to) {
    if (!scalar_in(to->scalar, SCALARS_FLOAT8) || from->scalar == to->scalar ||
        !scalar_in(from->scalar, SCALARS_FLOAT | SCALARS_INTEGER) || from->kind != to->kind)
        return false;
    if (to->kind != TYPE_COOPERATIVE_MATRIX)
        return (is_scalar_or_vector(to) || is_long_vector(to)) &&
               from == with_scalar(to, from->scalar);
    if (is_matrix_without_use(from))
        return false;
    Value use = from->parameters[COOPERATIVE_USE];
    return same_words(from->parameters, to->parameters, COOPERATIVE_USE) &&
           (use == to->parameters[COOPERATIVE_USE] ||
            (integer_of(checker->module, use) == COOPERATIVE_USE_ACCUMULATOR &&
             has(checker, FEATURE_COOPERATIVE_MATRIX2)));
}

// saturatedConvertEXT: result, value
Operand lower_saturation(Checker *checker, const BuiltInCall *call) {
    const Operand *result = &call->arguments[0];
    const Operand *value = &call->arguments[1];
    if (!check_argument_count(checker, call, 2, 2) || !check_is_writable(checker, result))
        return faulty(call->node);
    if (!saturates_into(checker, value->type, result->type)) {
        error_in(checker, call->node, CODE_ARGUMENT, "'%s' cannot be saturated into '%s'",
                 type_name(checker, value->type), type_name(checker, result->type));
        HELP(checker,
             "the result must be of 8-bit floats, and the value other numbers of its shape");
        return faulty(call->node);
    }
    store(checker, result,
          build_unary(&checker->builder, OP_CONVERT_SATURATING, result->type, value->value));
    return (Operand){.type = VOID_TYPE, .node = call->node};
}

// packFloat8xfe2m1EXT and its kin. Floats of six bits fill three integers.
Operand lower_long_packing(Checker *checker, const BuiltInCall *call) {
    uint32_t immediate = call->function->immediate;
    Scalar scalar = immediate & UINT8_MAX;
    uint32_t count = immediate >> 8 & UINT8_MAX;
    bool packs = immediate >> 16;
    const Type *floats = long_vector_type(checker->module, TYPE_LONG_VECTOR, scalar, count, 0);
    const Type *words = scalar == SCALAR_E2M1
                            ? vector_type(SCALAR_U32, count / 8)
                            : vector_type(count == 8 ? SCALAR_U16 : SCALAR_U32, 3);
    Operand *argument = call->arguments;
    if (!check_argument_count(checker, call, 1, 1) ||
        !convert(checker, argument, packs ? floats : words, "the argument"))
        return faulty(call->node);
    Builder *builder = &checker->builder;
    Value value = argument->value;
    if (is_constant(value)) // long vectors are folded only component by component
        value = build_unary(builder, OP_COPY, argument->type, value);
    value = build_unary(builder, OP_BITCAST, packs ? words : floats, value);
    return make_operand(checker, value, call->node, PRECISION_HIGH);
}
