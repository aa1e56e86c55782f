// The operations that versions of GLSL lack. They are written out, which needs no extension.

#include "back/glsl/glsl.h"
#include "pass/lower_operations.h"

// What a version has by itself.
enum {
    GLSL_HAS_120 = BIT(0),
    GLSL_HAS_130 = BIT(1),
    GLSL_HAS_150 = BIT(2),
    GLSL_HAS_FMA = BIT(3),
    GLSL_HAS_INTEGER_FUNCTIONS = BIT(4),
    GLSL_HAS_INTEGER_MIX = BIT(5),
    GLSL_HAS_PACK_UNORM_2X16 = BIT(6),
    GLSL_HAS_PACK_2X16 = BIT(7),
    GLSL_HAS_PACK_4X8 = BIT(8),
    GLSL_HAS_VULKAN = BIT(9),
    GLSL_HAS_ES = BIT(10),
};

// clang-format off
#define UNTIL(op, types, had) {OP_##op, (types), 0, GLSL_HAS_##had}

static const Lack GLSL_LACKS[] = {
    {OP_REMAINDER, .first = SCALARS_SIGNED | SCALARS_FLOAT},
    {OP_MODULO, .first = SCALARS_INTEGER},
    {OP_DOT, .first = SCALARS_INTEGER},
    {OP_ABS, .first = SCALARS_UNSIGNED},
    {OP_AND, .first = ON_VECTOR},
    {OP_OR, .first = ON_VECTOR},
    {OP_SELECT, .first = ON_VECTOR | SCALARS_WITHOUT_ARITHMETIC},
    {.op = OP_QUANTIZE_TO_F16},
    {.op = LACK_LONG_ZERO},

    UNTIL(TRANSPOSE, 0, 120), UNTIL(OUTER_PRODUCT, 0, 120), UNTIL(ALL_EQUAL, ON_ARRAY | ON_STRUCT, 120),

    UNTIL(REMAINDER, 0, 130), UNTIL(LOOSE_REMAINDER, 0, 130), UNTIL(SELECT, ON_VECTOR, 130),
    UNTIL(SINH, 0, 130), UNTIL(COSH, 0, 130), UNTIL(TANH, 0, 130),
    UNTIL(ASINH, 0, 130), UNTIL(ACOSH, 0, 130), UNTIL(ATANH, 0, 130),
    UNTIL(TRUNC, 0, 130), UNTIL(ROUND, 0, 130), UNTIL(ROUND_EVEN, 0, 130), UNTIL(MODF, 0, 130),
    UNTIL(IS_NAN, 0, 130), UNTIL(IS_INF, 0, 130), UNTIL(SIGN, SCALARS_INTEGER, 130),
    // Nothing can stand for these.
    UNTIL(BIT_NOT, 0, 130), UNTIL(BIT_AND, 0, 130), UNTIL(BIT_OR, 0, 130), UNTIL(BIT_XOR, 0, 130),
    UNTIL(SHIFT_LEFT, 0, 130), UNTIL(SHIFT_RIGHT, 0, 130), UNTIL(BITCAST, 0, 130),
    // GLSL ES 1.00 has these by way of floats: see legacy.c.
    {OP_ABS, SCALARS_SIGNED, 0, GLSL_HAS_130 | GLSL_HAS_ES},
    {OP_MIN, SCALARS_SIGNED, 0, GLSL_HAS_130 | GLSL_HAS_ES},
    {OP_MAX, SCALARS_INTEGER, 0, GLSL_HAS_130 | GLSL_HAS_ES},
    UNTIL(CLAMP, SCALARS_INTEGER, 130),

    // 1.40 has 'inverse', but the reference compiler doesn't know it.
    UNTIL(INVERSE, 0, 150), UNTIL(DETERMINANT, 0, 150), UNTIL(FMA, 0, FMA),
    UNTIL(SELECT, ON_VECTOR | ON_BOOL | SCALARS_INTEGER, INTEGER_MIX),
    UNTIL(LDEXP, 0, INTEGER_FUNCTIONS), UNTIL(FREXP, 0, INTEGER_FUNCTIONS),
    UNTIL(BIT_COUNT, 0, INTEGER_FUNCTIONS), UNTIL(BIT_REVERSE, 0, INTEGER_FUNCTIONS),
    UNTIL(FIND_LSB, 0, INTEGER_FUNCTIONS), UNTIL(FIND_MSB, 0, INTEGER_FUNCTIONS),
    UNTIL(BITFIELD_EXTRACT, 0, INTEGER_FUNCTIONS), UNTIL(BITFIELD_INSERT, 0, INTEGER_FUNCTIONS),
    UNTIL(ADD_CARRY, 0, INTEGER_FUNCTIONS), UNTIL(SUBTRACT_BORROW, 0, INTEGER_FUNCTIONS),
    UNTIL(MULTIPLY_EXTENDED, 0, INTEGER_FUNCTIONS),
    UNTIL(PACK_UNORM_2X16, 0, PACK_UNORM_2X16), UNTIL(UNPACK_UNORM_2X16, 0, PACK_UNORM_2X16),
    UNTIL(PACK_SNORM_2X16, 0, PACK_2X16), UNTIL(UNPACK_SNORM_2X16, 0, PACK_2X16),
    UNTIL(PACK_HALF_2X16, 0, PACK_2X16), UNTIL(UNPACK_HALF_2X16, 0, PACK_2X16),
    UNTIL(PACK_UNORM_4X8, 0, PACK_4X8), UNTIL(UNPACK_UNORM_4X8, 0, PACK_4X8),
    UNTIL(PACK_SNORM_4X8, 0, PACK_4X8), UNTIL(UNPACK_SNORM_4X8, 0, PACK_4X8),
    UNTIL(INTEGER_DOT, 0, VULKAN), UNTIL(EXPECT, 0, VULKAN),
};

#undef UNTIL
// clang-format on

void glsl_lower_operations(Module *module, const GlslOutput *output, Diagnostics *diagnostics) {
    static const struct {
        uint16_t feature;
        uint16_t bit;
    } rows[] = {
        {FEATURE_ES, GLSL_HAS_ES},
        {FEATURE_V130, GLSL_HAS_130},
        {FEATURE_V150, GLSL_HAS_150},
        {FEATURE_GPU_SHADER5, GLSL_HAS_FMA},
        {FEATURE_INTEGER_FUNCTIONS, GLSL_HAS_INTEGER_FUNCTIONS},
        {FEATURE_INTEGER_MIX, GLSL_HAS_INTEGER_MIX},
        {FEATURE_PACK_UNORM_2X16, GLSL_HAS_PACK_UNORM_2X16},
        {FEATURE_PACK_2X16, GLSL_HAS_PACK_2X16},
        {FEATURE_PACK_4X8, GLSL_HAS_PACK_4X8},
    };
    uint32_t had =
        (output->version >= 120 ? GLSL_HAS_120 : 0) | (output->is_for_opengl ? 0 : GLSL_HAS_VULKAN);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++)
        had |= glsl_version_has(output, rows[i].feature) ? rows[i].bit : 0;
    lower_operations(module,
                     &(Lacks){GLSL_LACKS, COUNT_OF(GLSL_LACKS), had, diagnostics, output->title});
}
