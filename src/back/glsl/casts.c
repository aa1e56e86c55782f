// Bit casts, for which GLSL has a function for each pair of types, or else none.

#include "back/glsl/glsl.h"

static const struct {
    uint8_t scalar;
    uint16_t feature;
    char to_signed[28];
    char to_unsigned[28];
    char from_signed[28];
    char from_unsigned[28];
} GLSL_FLOAT_CASTS[] = {
    {SCALAR_F32, FEATURE_BIT_ENCODING, "floatBitsToInt(", "floatBitsToUint(", "intBitsToFloat(",
     "uintBitsToFloat("},
    {SCALAR_F16, FEATURE_INT16, "float16BitsToInt16(", "float16BitsToUint16(",
     "int16BitsToFloat16(", "uint16BitsToFloat16("},
    {SCALAR_BF16, FEATURE_INT16, "bfloat16BitsToIntEXT(", "bfloat16BitsToUintEXT(",
     "intBitsToBFloat16EXT(", "uintBitsToBFloat16EXT("},
    {SCALAR_F64, FEATURE_INT64, "doubleBitsToInt64(", "doubleBitsToUint64(", "int64BitsToDouble(",
     "uint64BitsToDouble("},
    {SCALAR_E5M2, FEATURE_INT8, "floate5m2BitsToIntEXT(", "floate5m2BitsToUintEXT(",
     "intBitsToFloate5m2EXT(", "uintBitsToFloate5m2EXT("},
    {SCALAR_E4M3, FEATURE_INT8, "floate4m3BitsToIntEXT(", "floate4m3BitsToUintEXT(",
     "intBitsToFloate4m3EXT(", "uintBitsToFloate4m3EXT("},
    {SCALAR_UE8M0, FEATURE_INT8, "floatue8m0BitsToIntEXT(", "floatue8m0BitsToUintEXT(",
     "intBitsToFloatue8m0EXT(", "uintBitsToFloatue8m0EXT("},
    {SCALAR_MXINT8, FEATURE_INT8, "floatmxint8BitsToIntEXT(", "floatmxint8BitsToUintEXT(",
     "intBitsToFloatmxint8EXT(", "uintBitsToFloatmxint8EXT("},
};

// Four halves go to and from two words in pairs.
const Phrase *glsl_bitcast_phrase(const Type *from, const Type *to) {
    static const Phrase repeating = {OP_BITCAST, .flags = PHRASE_REPEATS};
    return from->rows * to->rows == 8 && (from->scalar == SCALAR_F16 || to->scalar == SCALAR_F16)
               ? &repeating
               : NULL;
}

// Opens the call that turns a scalar into another of its width. Returns how many it opened.
static uint32_t open_same_width(Printer *printer, Scalar from, const Type *to) {
    if (from == to->scalar)
        return 0;
    if (is_integer(from) && is_integer(to->scalar))
        return *glsl_open_result(printer, to, from) != '\0';
    Scalar real = is_float(from) ? from : to->scalar;
    uint32_t row = 0;
    while (GLSL_FLOAT_CASTS[row].scalar != real)
        row++;
    glsl_require(printer, GLSL_FLOAT_CASTS[row].feature);
    glsl_require(printer, SCALAR_FEATURES[real]);
    if (real == from)
        put(printer, is_signed(to->scalar) ? GLSL_FLOAT_CASTS[row].to_signed
                                           : GLSL_FLOAT_CASTS[row].to_unsigned);
    else
        put(printer, is_signed(from) ? GLSL_FLOAT_CASTS[row].from_signed
                                     : GLSL_FLOAT_CASTS[row].from_unsigned);
    return 1;
}

static void close_casts(Printer *printer, uint32_t count) {
    while (count--)
        put(printer, ")");
}

static void put_glsl_halves_to_words(Printer *printer, const Expression *cast) {
    uint32_t open = open_same_width(printer, SCALAR_U32, cast->type);
    put_pattern(printer,
                cast->type->rows == 1 ? "packFloat2x16($0)"
                                      : "uvec2(packFloat2x16(#0.xy), packFloat2x16(#0.zw))",
                cast);
    close_casts(printer, open);
}

static void put_glsl_words_to_halves(Printer *printer, const Expression *cast) {
    const Type *from = printed_type(printer, cast->operands[0]);
    put(printer, from->rows > 1 ? "f16vec4(" : "");
    for (uint32_t i = 0; i < from->rows; i++) {
        put(printer, i ? ", unpackFloat2x16(" : "unpackFloat2x16(");
        uint32_t open = open_same_width(printer, from->scalar, U32_TYPE);
        put_slice(printer, cast->operands[0], i, 1);
        close_casts(printer, open + 1);
    }
    put(printer, from->rows > 1 ? ")" : "");
}

static Scalar integer_of_width(uint32_t bits, bool has_sign) {
    return (Scalar)(SCALAR_I8 + 2 * highest_bit(bits / 8) + !has_sign);
}

static void put_glsl_regrouping(Printer *printer, const Expression *cast) {
    static const uint16_t features[] = {FEATURE_INT8, FEATURE_INT16, FEATURE_INT32, FEATURE_INT64};
    const Type *from = printed_type(printer, cast->operands[0]);
    uint32_t bits = scalar_bits(cast->type->scalar);
    if (from->rows > 1 && cast->type->rows > 1)
        refuse_feature(printer, "bit cast between vectors of different lengths");
    bool has_sign = is_signed(from->scalar);
    // OpenGL's extension for 64 bits has only the longer names.
    bool has_long_name = glsl_output(printer)->is_for_opengl &&
                         from->rows * cast->type->rows == 2 &&
                         (from->contains | cast->type->contains) & SCALARS_64_BIT;
    glsl_require(printer, has_long_name ? FEATURE_INT64 : features[highest_bit(bits / 8)]);
    uint32_t open = open_same_width(printer, integer_of_width(bits, has_sign), cast->type);
    put(printer, from->rows > 1 ? "pack" : "unpack");
    if (has_long_name)
        put(printer, has_sign ? "Int2x32(" : "Uint2x32(");
    else
        put_numbered(printer, "", bits, "(");
    Scalar grouped = integer_of_width(scalar_bits(from->scalar), has_sign);
    open += 1 + open_same_width(printer, from->scalar, with_scalar(from, grouped));
    put_value(printer, cast->operands[0], PRECEDENCE_ANY);
    close_casts(printer, open);
}

// Floats of less than a byte have functions that are named for them.
static void put_glsl_sub_byte_cast(Printer *printer, const Expression *cast, const Type *from) {
    static const char names[][10] = {"fe3m2EXT", "fe2m3EXT", "fe2m1EXT"};
    bool packs = from->contains & SCALARS_SUB_BYTE;
    const Type *floats = packs ? from : cast->type;
    glsl_require(printer, SCALAR_FEATURES[floats->scalar]);
    glsl_require(printer, SCALAR_FEATURES[packs ? cast->type->scalar : from->scalar]);
    if (cast->op == OP_BITCAST_FIELD)
        put(printer, "bitcastExtract");
    else
        put_numbered(printer, packs ? "packFloat" : "unpackFloat", part_count(floats), "x");
    put(printer, names[floats->scalar - SCALAR_E3M2]);
    put_call_arguments(printer, cast->operands, cast->count);
}

void glsl_put_bitcast(Printer *printer, const Expression *expression) {
    const Type *from = printed_type(printer, expression->operands[0]);
    const Type *to = expression->type;
    if (from->kind == TYPE_POINTER || to->kind == TYPE_POINTER) {
        if (from->kind == TYPE_VECTOR || to->kind == TYPE_VECTOR)
            glsl_require(printer, FEATURE_REFERENCE_UVEC2);
        put_pattern(printer, "$T($0)", expression);
    } else if ((from->contains | to->contains) & SCALARS_SUB_BYTE) {
        put_glsl_sub_byte_cast(printer, expression, from);
    } else if (from->rows == to->rows) {
        uint32_t open = open_same_width(printer, from->scalar, to);
        put_value(printer, expression->operands[0], open ? PRECEDENCE_ANY : PRECEDENCE_POSTFIX);
        close_casts(printer, open);
    } else if (from->scalar == SCALAR_F16 && scalar_bits(to->scalar) == 32) {
        put_glsl_halves_to_words(printer, expression);
    } else if (to->scalar == SCALAR_F16 && scalar_bits(from->scalar) == 32) {
        glsl_require(printer, FEATURE_FLOAT16);
        put_glsl_words_to_halves(printer, expression);
    } else {
        put_glsl_regrouping(printer, expression);
    }
}
