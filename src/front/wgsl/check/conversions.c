// Conversions: the automatic ones from abstract types, and those that constructors make.

#include "front/wgsl/check/checker.h"
#include "front/wgsl/check/help.h"

#include <math.h>

// The scalar that a type, or its innermost first part, is made of.
static Scalar wgsl_leaf_scalar(const Type *type) {
    type = without_arrays(type);
    return type->kind == TYPE_STRUCT ? member_of(type, 0)->type->scalar : type->scalar;
}

// Only the results of 'modf' and 'frexp' are abstract structs.
static const Type *with_leaf_scalar(WgslChecker *checker, const Type *type, Scalar scalar) {
    if (is_numeric(type))
        return with_scalar(type, scalar);
    if (type->kind == TYPE_ARRAY)
        return array_type(checker->module, with_leaf_scalar(checker, type->element, scalar),
                          type->length, 0);
    Op op = is_float(member_of(type, 1)->type->scalar) ? OP_MODF : OP_FREXP;
    return wgsl_result_type(checker, op, with_scalar(member_of(type, 0)->type, scalar));
}

bool wgsl_converts(WgslChecker *checker, const Type *from, const Type *to) {
    if (from == to || !wgsl_is_abstract(from))
        return from == to;
    Scalar scalar = wgsl_leaf_scalar(to);
    return scalar != SCALAR_NONE &&
           WGSL_CONVERSIONS.of[wgsl_leaf_scalar(from)][scalar] != RANK_IMPOSSIBLE &&
           with_leaf_scalar(checker, from, scalar) == to;
}

const Type *wgsl_common_type(WgslChecker *checker, const Type *a, const Type *b) {
    return wgsl_converts(checker, b, a) ? a : wgsl_converts(checker, a, b) ? b : NULL;
}

// To the floats between which conversion to an integer of 32 bits is defined.
static Value clamp_for_conversion(WgslChecker *checker, Value value, Scalar from, Scalar to) {
    double end = is_signed(to) ? 0x1p31 : 0x1p32;
    double step = fmax(ldexp(end, -1 - float_format(from).fraction_bits), 1);
    double largest = largest_float(from);
    return wgsl_clamp(checker, value, is_signed(to) ? -fmin(end, largest) : 0,
                      fmin(end - step, largest));
}

// Conversions that wrap or saturate lose nothing that counts as an error.
static bool scalar_holds(Scalar to, Scalar from, uint64_t bits) {
    if (is_float(to))
        return (to == SCALAR_F32 && from != ABSTRACT_FLOAT) ||
               fabs(number_from_bits(from, bits)) <= largest_float(to);
    return from != ABSTRACT_INT || to == SCALAR_BOOL || normalize_bits(to, bits) == bits;
}

// Gives a value that the scalar does hold, so that one fault is not the cause of more.
static Value check_convertible(WgslChecker *checker, const WgslOperand *operand, Value value,
                               const Type *type, Scalar scalar) {
    uint64_t components[16];
    constant_components(checker->module, value, components);
    for (uint32_t i = 0; i < component_count(type); i++) {
        if (scalar_holds(scalar, type->scalar, components[i]))
            continue;
        Value component = constant_bits(checker->module, type->scalar, components[i]);
        wgsl_fault(checker, operand->phase, operand->node, CODE_EVALUATION, "'%s' cannot hold %s",
                   wgsl_type_name(checker, scalar_type(scalar)),
                   wgsl_value_text(checker, component));
        return wgsl_number(checker, type, 1);
    }
    return value;
}

static Value convert_numeric(WgslChecker *checker, const WgslOperand *operand, Value value,
                             const Type *type, Scalar scalar) {
    bool is_evaluated = operand->phase != PHASE_RUN_TIME && is_known(checker->module, value);
    if (is_evaluated)
        value = check_convertible(checker, operand, value, type, scalar);
    if (is_float(type->scalar) && is_integer(scalar) &&
        (is_evaluated || checker->unit->options.has_guards))
        value = clamp_for_conversion(checker, value, type->scalar, scalar);
    return build_convert(&checker->builder, value, scalar);
}

// Constants share their parts, so each part is converted once. Where faults do not count, the
// result is remembered apart.
static Value convert_aggregate(WgslChecker *checker, const WgslOperand *operand, Value value,
                               const Type *to) {
    Module *module = checker->module;
    if (is_numeric(to))
        return convert_numeric(checker, operand, value, constant_at(module, value)->type,
                               to->scalar);
    uint64_t key = (uint64_t)checker->unevaluated << 62 | (uint64_t)to->id << 32 | value;
    Value converted = map_get(&checker->conversions, key);
    if (converted)
        return converted;
    Value *parts = arena_array(checker->arena, to->length, sizeof *parts);
    for (uint32_t i = 0; i < to->length; i++)
        parts[i] =
            convert_aggregate(checker, operand, constant_part(module, value, i), part_type(to, i));
    converted = constant_composite(module, to, parts, to->length);
    map_add(checker->arena, &checker->conversions, key, converted);
    return converted;
}

void wgsl_change_scalar(WgslChecker *checker, WgslOperand *operand, Scalar scalar) {
    const Type *from = operand->type;
    if (from->scalar == scalar)
        return;
    operand->type = with_leaf_scalar(checker, from, scalar);
    operand->value = is_numeric(from)
                         ? convert_numeric(checker, operand, operand->value, from, scalar)
                         : convert_aggregate(checker, operand, operand->value, operand->type);
}

void wgsl_concretize(WgslChecker *checker, WgslOperand *operand) {
    if (wgsl_is_abstract(operand->type))
        wgsl_change_scalar(checker, operand,
                           wgsl_leaf_scalar(operand->type) == ABSTRACT_INT ? SCALAR_I32
                                                                           : SCALAR_F32);
}

bool wgsl_convert(WgslChecker *checker, WgslOperand *operand, const Type *type, const char *what) {
    if (operand->type == type)
        return type != ERROR_TYPE;
    if (wgsl_converts(checker, operand->type, type)) {
        wgsl_change_scalar(checker, operand, wgsl_leaf_scalar(type));
        return true;
    }
    const Type *given = operand->type;
    if (given != ERROR_TYPE && type != ERROR_TYPE) {
        const char *wanted = wgsl_type_name(checker, type);
        wgsl_error(checker, operand->node, CODE_TYPE_MISMATCH, "%s must be '%s', not '%s'", what,
                   wanted, wgsl_type_name(checker, given));
        report_advice(checker->diagnostics, wgsl_conversion_advice(checker, operand, type));
    }
    *operand = wgsl_faulty(operand->node);
    return false;
}
