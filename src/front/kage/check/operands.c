// Reading, writing and converting operands.

#include "front/kage/check/checker.h"

void kage_load(KageChecker *checker, KageOperand *operand) {
    if (!(operand->flags & KAGE_IS_PLACE))
        return;
    Builder *builder = &checker->builder;
    operand->value = build_load(builder, operand->value);
    if (operand->flags & KAGE_IS_SWIZZLED)
        operand->value =
            build_swizzle(builder, operand->value, operand->swizzle, operand->type->rows);
    operand->flags = 0;
}

static KageOperand kage_round_constant(KageChecker *checker, const KageOperand *constant) {
    const uint32_t infinity = 0x7F800000;
    Scalar scalar = constant->type->scalar;
    int64_t bits = scalar == SCALAR_F32 ? kage_exact_to_float(constant->exact)
                                        : kage_exact_to_integer(constant->exact);
    // Those from 2^31 on wrap around.
    bool fits = scalar == SCALAR_F32 ? (bits & infinity) != infinity
                                     : bits >= INT32_MIN && bits <= UINT32_MAX;
    if (fits)
        return kage_operand(constant->type, constant_bits(checker->module, scalar, (uint64_t)bits),
                            constant->node);
    return kage_error_in(checker, constant->node, CODE_EVALUATION,
                         "this constant does not fit in the 32 bits of '%s'",
                         kage_type_name(checker->arena, constant->type));
}

Value kage_value(KageChecker *checker, KageOperand *operand) {
    if (kage_is_exact(operand))
        *operand = kage_round_constant(checker, operand);
    kage_load(checker, operand);
    return kage_is_faulty(operand) ? 0 : operand->value;
}

void kage_adapt(KageOperand *operand, Scalar scalar) {
    if (operand->flags & KAGE_IS_UNTYPED &&
        (scalar == SCALAR_F32 || (scalar == SCALAR_I32 && kage_exact_is_whole(operand->exact)))) {
        operand->type = scalar_type(scalar);
        operand->flags = KAGE_IS_CONSTANT;
    }
}

void kage_forget_type(KageOperand *operand) {
    if (kage_is_exact(operand))
        operand->flags |= KAGE_IS_UNTYPED;
}

bool kage_require_type(KageChecker *checker, KageOperand *operand, const Type *type,
                       const char *purpose) {
    if (type->kind == TYPE_SCALAR)
        kage_adapt(operand, type->scalar);
    if (operand->type == type)
        return type != ERROR_TYPE;
    if (!kage_is_faulty(operand) && type != ERROR_TYPE) {
        kage_error_in(checker, operand->node, CODE_TYPE_MISMATCH, "%s must be '%s', not %s",
                      purpose, kage_type_name(checker->arena, type),
                      kage_describe(checker, operand));
        kage_help_to_convert(checker, operand, type);
    }
    *operand = kage_faulty(operand->node);
    return false;
}

Value kage_convert(KageChecker *checker, KageOperand *operand, const Type *type,
                   const char *purpose) {
    return kage_require_type(checker, operand, type, purpose) ? kage_value(checker, operand) : 0;
}

void kage_store(KageChecker *checker, const KageOperand *place, Value value) {
    if (place->flags & KAGE_IS_SWIZZLED)
        build(&checker->builder, OP_STORE_COMPONENTS, VOID_TYPE, place->swizzle,
              (Value[]){place->value, value}, 2);
    else
        build_store(&checker->builder, place->value, value);
}
