// Evaluates an operation whose operands have turned out to be constants, unless that could give
// something other than the target does at run time.

#include "ir/evaluate.h"
#include "pass/optimize/simplifier.h"

#include <math.h>

typedef bool (*ComponentTest)(Scalar scalar, uint64_t bits, int64_t parameter);

static bool holds_for_all(const Module *module, Value constant, ComponentTest test,
                          int64_t parameter) {
    const Type *type = constant_at(module, constant)->type;
    uint64_t components[16];
    constant_components(module, constant, components);
    for (uint32_t i = 0; i < component_count(type); i++) {
        if (!test(type->scalar, components[i], parameter))
            return false;
    }
    return true;
}

static bool is_natural_below(Scalar scalar, uint64_t bits, int64_t limit) {
    (void)scalar;
    return bits < (uint64_t)limit;
}

static bool is_other_than(Scalar scalar, uint64_t bits, int64_t number) {
    (void)scalar;
    return bits != (uint64_t)number;
}

static bool fits_integer(Scalar scalar, uint64_t bits, int64_t integer) {
    double whole = trunc(number_from_bits(scalar, bits));
    double limit = ldexp(1, (int)scalar_bits((Scalar)integer) - is_signed((Scalar)integer));
    return whole < limit && whole >= (is_signed((Scalar)integer) ? -limit : 0);
}

static bool is_finite_result(Module *module, Value constant) {
    const Type *type = constant_at(module, constant)->type;
    if (type->kind == TYPE_SCALAR)
        return isfinite(number_from_bits(type->scalar, constant_at(module, constant)->bits));
    for (uint32_t i = 0; i < part_count(type); i++) {
        if (!is_finite_result(module, constant_part(module, constant, i)))
            return false;
    }
    return true;
}

static bool is_field_within(const Module *module, const Value *offset_and_count, uint32_t width) {
    int64_t offset = integer_of(module, offset_and_count[0]);
    int64_t count = integer_of(module, offset_and_count[1]);
    return offset >= 0 && offset < width && count >= 0 && count <= width - offset;
}

// Where the IR leaves the result open, a target that is written natively may have its own.
static bool has_defined_result(const Module *module, const Operation *operation, Scalar first) {
    const Value *operands = operation->operands;
    switch (operation->op) {
    case OP_LOOSE_REMAINDER:
        return holds_for_all(module, operands[0], is_natural_below, INT64_MAX) &&
               holds_for_all(module, operands[1], is_natural_below, INT64_MAX) &&
               holds_for_all(module, operands[1], is_other_than, 0);
    case OP_DIVIDE:
    case OP_REMAINDER:
    case OP_MODULO:
        return is_float(first) || (holds_for_all(module, operands[1], is_other_than, 0) &&
                                   holds_for_all(module, operands[1], is_other_than, -1));
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return holds_for_all(module, operands[1], is_natural_below, scalar_bits(first));
    case OP_BITFIELD_EXTRACT:
    case OP_BITFIELD_INSERT:
        return is_field_within(module, operands + operation->count - 2, scalar_bits(first));
    case OP_CONVERT:
        return !is_float(first) || !is_integer(operation->type->scalar) ||
               holds_for_all(module, operands[0], fits_integer, operation->type->scalar);
    default:
        return true;
    }
}

// A shader that only stores narrow numbers does without the capability to have them as constants.
static bool makes_narrow(const Type *from, const Type *to) {
    uint32_t narrow = SCALARS_8_BIT | SCALARS_16_BIT | SCALARS_SUB_BYTE;
    return to->contains & narrow & ~from->contains;
}

static bool only_moves(Op op) {
    return op == OP_SELECT ||
           (OPS[op].evaluator == EVALUATOR_COMPOSITE && OPS[op].properties & SPECIALIZES);
}

static bool may_compute(const Simplifier *simplifier, const Operation *operation) {
    const Type *first = simplified_type(simplifier, operation->operands[0]);
    bool has_floats = (first->contains | operation->type->contains) & SCALARS_FLOAT;
    if (has_floats && keeps_floats(simplifier) && operation->op != OP_NEGATE)
        return false;
    if (!is_numeric(first))
        return operation->op == OP_ALL_EQUAL;
    if (operation->type->kind == TYPE_POINTER) // in GLSL, nothing can be stored through a constant
        return false;
    return !makes_narrow(first, operation->type) &&
           has_defined_result(simplifier->module, operation, first->scalar);
}

Value fold_constants(Simplifier *simplifier, const Operation *operation) {
    Module *module = simplifier->module;
    for (uint32_t i = 0; i < operation->count; i++) {
        if (is_specialized(module, operation->operands[i]))
            return 0;
    }
    if (only_moves(operation->op) || may_compute(simplifier, operation)) {
        Value result = evaluate(module, operation->op, operation->type, operation->immediate,
                                operation->operands, operation->count);
        if (!result || only_moves(operation->op) || is_finite_result(module, result))
            return result;
    }
    // A compiler of text would evaluate it in our place, and might refuse it.
    Value *last = &operation->operands[operation->count - 1];
    *last = make_opaque(simplifier, *last);
    return 0;
}
