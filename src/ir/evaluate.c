// Takes constants apart for the evaluators, and handles composites and specialization.

#include "ir/evaluate.h"

#include <math.h>

static const Type *constant_type(const Module *module, Value constant) {
    return constant_at(module, constant)->type;
}

// Scalar operands stand for every component.
static Value evaluate_components(Module *module, Arithmetic *arithmetic, Op op, const Type *type,
                                 const Value *operands, uint32_t count) {
    Scalar scalar = constant_type(module, operands[0])->scalar;
    uint64_t inputs[4][16];
    uint32_t strides[4];
    for (uint32_t i = 0; i < count; i++) {
        constant_components(module, operands[i], inputs[i]);
        strides[i] = constant_type(module, operands[i])->kind != TYPE_SCALAR;
    }
    uint64_t results[16];
    for (uint32_t component = 0; component < component_count(type); component++) {
        uint64_t arguments[4] = {0};
        for (uint32_t i = 0; i < count; i++)
            arguments[i] = inputs[i][(size_t)component * strides[i]];
        results[component] = evaluate_component(arithmetic, op, scalar, arguments);
    }
    return constant_from_components(module, type, results);
}

static Matrix to_matrix(const Module *module, Value constant) {
    const Type *type = constant_type(module, constant);
    uint64_t components[16];
    constant_components(module, constant, components);
    Matrix matrix = {.columns = type->columns, .rows = type->rows};
    for (uint32_t i = 0; i < component_count(type); i++)
        matrix.at[i] = number_from_bits(type->scalar, components[i]);
    return matrix;
}

static Value from_numbers(Module *module, const Type *type, const double *numbers) {
    uint64_t components[16];
    for (uint32_t i = 0; i < component_count(type); i++)
        components[i] = bits_from_number(type->scalar, isnan(numbers[i]) ? NAN : numbers[i]);
    return constant_from_components(module, type, components);
}

static Value evaluate_on_matrices(Module *module, Arithmetic *arithmetic, Op op, const Type *type,
                                  const Value *operands, uint32_t count) {
    Matrix matrices[3] = {0};
    for (uint32_t i = 0; i < count; i++)
        matrices[i] = to_matrix(module, operands[i]);
    double results[16] = {0};
    evaluate_algebra(arithmetic, op, matrices, results);
    for (uint32_t i = 0; i < component_count(type); i++)
        results[i] = arithmetic_step(arithmetic, results[i]);
    return from_numbers(module, type, results);
}

static uint64_t convert_bits(Scalar from, Scalar to, uint64_t bits) {
    if (!is_float(from) && is_integer(to))
        return bits;
    // Going through a double would round a large integer twice, unless it is rounded to odd first.
    if (UNLIKELY(!is_float(from) && scalar_bits(from) == 64) && to != SCALAR_F64 &&
        fabs(number_from_bits(from, bits)) >= 0x1p53 && bits % BIT(11))
        bits = (bits - bits % BIT(11)) | BIT(11);
    return bits_from_number(to, number_from_bits(from, bits));
}

static Value evaluate_conversion(Module *module, const Type *type, Value operand) {
    Scalar from = constant_type(module, operand)->scalar;
    uint64_t components[16];
    constant_components(module, operand, components);
    for (uint32_t i = 0; i < component_count(type); i++)
        components[i] = convert_bits(from, type->scalar, components[i]);
    return constant_from_components(module, type, components);
}

// The first component holds the lowest bits.
static Value evaluate_bitcast(Module *module, const Type *type, Value operand) {
    uint32_t from_width = scalar_bits(constant_type(module, operand)->scalar);
    uint32_t to_width = scalar_bits(type->scalar);
    uint32_t step = BIT(lowest_bit(from_width | to_width)); // divides both
    uint64_t inputs[16] = {0};
    uint64_t outputs[16] = {0};
    constant_components(module, operand, inputs);
    for (uint32_t bit = 0; bit < to_width * type->rows; bit += step) {
        uint64_t piece = inputs[bit / from_width] >> (bit % from_width) & UINT64_MAX >> (64 - step);
        outputs[bit / to_width] |= piece << (bit % to_width);
    }
    return constant_from_components(module, type, outputs);
}

// What each field of a packed word is stored as. `form` counts from the first PACK or UNPACK.
static Scalar packed_field(uint32_t form) {
    static const uint8_t fields[] = {SCALAR_U8, SCALAR_I8, SCALAR_U16, SCALAR_I16, SCALAR_F16};
    assert(form < COUNT_OF(fields));
    return (Scalar)fields[form];
}

// The integer that stands for 1.0 in a normalized field.
static double normalized_one(Scalar field) {
    return (double)(BIT(scalar_bits(field) - is_signed(field)) - 1);
}

// Halves round up, as WGSL demands and GLSL allows. Unless `is_exact`, the product is first rounded
// to a float, as it is at run time.
static Value evaluate_pack(Module *module, bool is_exact, Scalar field, Value operand) {
    Matrix vector = to_matrix(module, operand);
    for (uint32_t i = 0; i < vector.rows && is_integer(field); i++) {
        double product = fmin(fmax(vector.at[i], -1), 1) * normalized_one(field);
        vector.at[i] = floor(0.5 + (is_exact ? product : (float)product));
    }
    Value fields = from_numbers(module, vector_type(field, vector.rows), vector.at);
    return evaluate_bitcast(module, U32_TYPE, fields);
}

static Value evaluate_unpack(Module *module, Scalar field, const Type *type, Value operand) {
    Matrix vector = to_matrix(module, evaluate_bitcast(module, with_scalar(type, field), operand));
    for (uint32_t i = 0; i < vector.rows && is_integer(field); i++)
        vector.at[i] = fmax(vector.at[i] / normalized_one(field), -1);
    return from_numbers(module, type, vector.at);
}

// MODF and FREXP
static Value evaluate_pair(Module *module, Op op, const Type *type, Value operand) {
    Matrix fractions = to_matrix(module, operand);
    double others[4] = {0};
    for (uint32_t i = 0; i < fractions.rows; i++) {
        int exponent = 0;
        if (op == OP_MODF) {
            fractions.at[i] = modf(fractions.at[i], &others[i]);
        } else {
            fractions.at[i] = frexp(fractions.at[i], &exponent);
            others[i] = isfinite(fractions.at[i]) ? exponent : 0;
        }
    }
    Value parts[2] = {from_numbers(module, part_type(type, 0), fractions.at)};
    parts[1] = from_numbers(module, part_type(type, 1), others);
    return constant_composite(module, type, parts, 2);
}

// Unlike the interning of constants, this holds 0.0 equal to -0.0, and no NaN equal to itself.
static bool constants_are_equal(Module *module, Value a, Value b) {
    const Type *type = constant_type(module, a);
    if (type->kind == TYPE_SCALAR) {
        uint64_t pair[4] = {constant_at(module, a)->bits, constant_at(module, b)->bits};
        return evaluate_component(&(Arithmetic){0}, OP_EQUAL, type->scalar, pair);
    }
    for (uint32_t i = 0; i < part_count(type); i++) {
        if (!constants_are_equal(module, constant_part(module, a, i), constant_part(module, b, i)))
            return false;
    }
    return true;
}

static Value extract_part(Module *module, Value whole, uint32_t index) {
    if (constant_at(module, whole)->kind != CONSTANT_OPERATION)
        return constant_part(module, whole, index);
    Value fallback = constant_part(module, default_of(module, whole), index);
    return constant_operation(module, OP_EXTRACT, index, &whole, 1, fallback);
}

static Value construct_vector(Module *module, const Type *type, const Value *operands,
                              uint32_t count) {
    Value parts[4];
    uint32_t filled = 0;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t rows = constant_type(module, operands[i])->rows;
        for (uint32_t row = 0; row < rows; row++)
            parts[filled++] = rows == 1 ? operands[i] : extract_part(module, operands[i], row);
    }
    return constant_composite(module, type, parts, filled);
}

// The operations that only move parts about work on specialized constants too.
static Value evaluate_composite(Module *module, Op op, const Type *type, uint32_t immediate,
                                const Value *operands, uint32_t count) {
    Value parts[4];
    switch (op) {
    case OP_CONSTRUCT:
        if (type->kind == TYPE_VECTOR)
            return construct_vector(module, type, operands, count);
        return constant_composite(module, type, operands, count);
    case OP_EXTRACT:
        return extract_part(module, operands[0], immediate);
    case OP_SPLAT:
    case OP_SWIZZLE:
        for (uint32_t i = 0; i < type->rows; i++) {
            uint32_t component = swizzle_component(immediate, i);
            parts[i] = op == OP_SPLAT ? operands[0] : extract_part(module, operands[0], component);
        }
        return constant_composite(module, type, parts, type->rows);
    case OP_ALL_EQUAL:
        return constant_bool(module, constants_are_equal(module, operands[0], operands[1]));
    default: {
        // All are true unless one is false, and any is true if one is.
        Value decisive = constant_bool(module, op == OP_ANY_TRUE);
        for (uint32_t i = 0; i < constant_type(module, operands[0])->rows; i++) {
            if (constant_part(module, operands[0], i) == decisive)
                return decisive;
        }
        return constant_bool(module, op != OP_ANY_TRUE);
    }
    }
}

// SPIR-V, which sets the bounds, specializes floats only by selecting and by changing their width.
static bool can_specialize(const Module *module, Op op, const Type *type, Value first) {
    bool from_float = is_float(constant_type(module, first)->scalar);
    if (!(OPS[op].properties & SPECIALIZES) || !is_scalar_or_vector(type))
        return false;
    if (op == OP_CONVERT)
        return from_float == is_float(type->scalar);
    return op == OP_SELECT || !from_float;
}

// GLSL compares, combines and selects vectors by functions, which a specialized constant can't
// call.
static Value specialize_components(Module *module, Op op, const Type *type, const Value *operands,
                                   uint32_t count) {
    Value parts[4];
    for (uint32_t row = 0; row < type->rows; row++) {
        Value scalars[INLINE_OPERANDS] = {0};
        for (uint32_t i = 0; i < count; i++)
            scalars[i] = extract_part(module, operands[i], row);
        parts[row] = evaluate(module, op, part_type(type, 0), 0, scalars, count);
    }
    return constant_composite(module, type, parts, type->rows);
}

static Value specialize(Module *module, Op op, const Type *type, uint32_t immediate,
                        const Value *operands, uint32_t count) {
    if (!can_specialize(module, op, type, operands[0]))
        return 0;
    bool is_logic = op == OP_SELECT || (type->scalar == SCALAR_BOOL && op != OP_CONVERT);
    if (is_logic && type->kind == TYPE_VECTOR)
        return specialize_components(module, op, type, operands, count);
    Value defaults[INLINE_OPERANDS];
    for (uint32_t i = 0; i < count; i++)
        defaults[i] = default_of(module, operands[i]);
    Value fallback = evaluate(module, op, type, immediate, defaults, count);
    return constant_operation(module, op, immediate, operands, count, fallback);
}

NO_INLINE static Value evaluate_generally(Module *module, Arithmetic *arithmetic, Op op,
                                          const Type *type, uint32_t immediate,
                                          const Value *operands, uint32_t count) {
    if (op == OP_SPLAT && type->kind == TYPE_COOPERATIVE_MATRIX)
        return constant_composite(module, type, operands, 1);
    uint32_t contains = type->contains;
    bool has_specialized = false;
    for (uint32_t i = 0; i < count; i++) {
        contains |= constant_type(module, operands[i])->contains;
        has_specialized |= is_specialized(module, operands[i]);
    }
    if (UNLIKELY(contains & CONTAINS_LONG_VECTOR) &&
        (op == OP_CONSTRUCT || op == OP_SPLAT ? is_long_vector(type)
                                              : is_long_vector(constant_type(module, operands[0]))))
        return evaluate_on_long_vectors(module, op, type, immediate, operands, count);
    if (contains & (CONTAINS_POINTER | CONTAINS_COOPERATIVE | CONTAINS_SPECIALIZED_ARRAY))
        return 0;
    bool only_moves = OPS[op].evaluator == EVALUATOR_COMPOSITE && OPS[op].properties & SPECIALIZES;
    if (has_specialized && !only_moves)
        return specialize(module, op, type, immediate, operands, count);

    switch (OPS[op].evaluator) {
    case EVALUATOR_COMPONENTS:
        return evaluate_components(module, arithmetic, op, type, operands, count);
    case EVALUATOR_COMPOSITE:
        return evaluate_composite(module, op, type, immediate, operands, count);
    case EVALUATOR_ALGEBRA:
        return evaluate_on_matrices(module, arithmetic, op, type, operands, count);
    case EVALUATOR_CONVERT:
        return evaluate_conversion(module, type, operands[0]);
    case EVALUATOR_BITCAST:
        return evaluate_bitcast(module, type, operands[0]);
    case EVALUATOR_PAIR:
        return evaluate_pair(module, op, type, operands[0]);
    case EVALUATOR_PACK:
        return evaluate_pack(module, arithmetic->is_strict, packed_field(op - OP_PACK_UNORM_4X8),
                             operands[0]);
    case EVALUATOR_UNPACK:
        return evaluate_unpack(module, packed_field(op - OP_UNPACK_UNORM_4X8), type, operands[0]);
    default:
        return 0;
    }
}

// Most of what is folded is a scalar: a literal that converts, or the size of an array.
static ALWAYS_INLINE Value evaluate_by(Module *module, Arithmetic *arithmetic, Op op,
                                       const Type *type, uint32_t immediate, const Value *operands,
                                       uint32_t count) {
    assert(count > 0);
    bool is_scalar = op == OP_CONVERT || OPS[op].evaluator == EVALUATOR_COMPONENTS;
    uint64_t bits[4] = {0};
    for (uint32_t i = 0; is_scalar && i < count; i++) {
        is_scalar = constant_at(module, operands[i])->kind == CONSTANT_SCALAR;
        bits[i] = is_scalar ? constant_at(module, operands[i])->bits : 0;
    }
    if (!is_scalar)
        return evaluate_generally(module, arithmetic, op, type, immediate, operands, count);
    Scalar from = constant_type(module, operands[0])->scalar;
    return constant_bits(module, type->scalar,
                         op == OP_CONVERT ? convert_bits(from, type->scalar, bits[0])
                                          : evaluate_component(arithmetic, op, from, bits));
}

Value evaluate(Module *module, Op op, const Type *type, uint32_t immediate, const Value *operands,
               uint32_t count) {
    return evaluate_by(module, &(Arithmetic){0}, op, type, immediate, operands, count);
}

Value evaluate_strictly(Module *module, Op op, const Type *type, uint32_t immediate,
                        const Value *operands, uint32_t count, bool *overflows) {
    Arithmetic arithmetic = {.is_strict = true,
                             .scalar = constant_type(module, operands[0])->scalar};
    Value result = evaluate_by(module, &arithmetic, op, type, immediate, operands, count);
    *overflows = arithmetic.has_overflowed;
    return result;
}
