// The operations that HLSL lacks, and how it spells the others.

#include "back/hlsl/hlsl.h"

// Functions of doubles, where HLSL takes them at all, mostly compute in single precision.
#define HLSL_FLOATS (BIT(SCALAR_F16) | BIT(SCALAR_F32))

#define LACK(op, types) \
    { op, .first = (types) }
#define CALL(name, text) \
    { OP_##name, .pattern = text "($*)" }
#define MATH(name, text) \
    { OP_##name, .first = HLSL_FLOATS, .pattern = text "($*)" }
#define INFIX(name, level, text) \
    { OP_##name, PRECEDENCE_##level, .spreads = 3, .infix = (text) }
#define WAVE(name, text) \
    { OP_##name, .needs = HLSL_NEEDS_WAVES, .pattern = (text) }
#define METHOD(name, text) \
    { OP_##name, .pattern = "#0." text }
#define WRITTEN(name, how) \
    { OP_##name, .flags = (how) }
#define LACKING(name, what) \
    { OP_##name, .flags = PHRASE_REFUSED, .pattern = (what) }

// clang-format off
const Lack HLSL_LACKS[] = {
    LACK(OP_ALL_EQUAL, ON_MATRIX | ON_ARRAY | ON_STRUCT),
    LACK(LACK_RESIZING_BITCAST, 0),
    LACK(LACK_PROJECTION, 0),
    LACK(OP_REMAINDER, SCALARS_FLOAT),
    LACK(OP_MODULO, 0),
    LACK(OP_ABS, SCALARS_UNSIGNED),
    LACK(OP_EXPECT, 0),

    LACK(OP_ASINH, 0),
    LACK(OP_ACOSH, 0),
    LACK(OP_ATANH, 0),
    LACK(OP_MODF, 0),
    LACK(OP_LDEXP, 0), // HLSL's overflows early, and its 'frexp' loses the sign
    LACK(OP_FREXP, 0),
    LACK(OP_FWIDTH_FINE, 0),
    LACK(OP_FWIDTH_COARSE, 0),
    LACK(OP_IS_NAN, BIT(SCALAR_F64)),
    LACK(OP_IS_INF, BIT(SCALAR_F64)),
    LACK(OP_STEP, BIT(SCALAR_F64)),
    LACK(OP_MIX, BIT(SCALAR_F64)),
    LACK(OP_SMOOTH_STEP, BIT(SCALAR_F64)),

    LACK(OP_DOT, ON_SCALAR),
    LACK(OP_DOT, BIT(SCALAR_F64)),
    LACK(OP_CROSS, BIT(SCALAR_F64)),
    LACK(OP_LENGTH, ON_SCALAR),
    LACK(OP_DISTANCE, ON_SCALAR),
    LACK(OP_NORMALIZE, ON_SCALAR),
    LACK(OP_REFLECT, ON_SCALAR),
    LACK(OP_REFRACT, ON_SCALAR),
    LACK(OP_FACE_FORWARD, ON_SCALAR),
    LACK(OP_OUTER_PRODUCT, 0),
    LACK(OP_DETERMINANT, BIT(SCALAR_F64)),
    LACK(OP_INVERSE, 0),

    LACK(OP_BITFIELD_EXTRACT, 0),
    LACK(OP_BITFIELD_INSERT, 0),
    LACK(OP_ADD_CARRY, 0),
    LACK(OP_SUBTRACT_BORROW, 0),
    LACK(OP_MULTIPLY_EXTENDED, 0),
    LACK(OP_INTEGER_DOT, 0),
    LACK(OP_PACK_UNORM_4X8, 0),
    LACK(OP_PACK_SNORM_4X8, 0),
    LACK(OP_PACK_UNORM_2X16, 0),
    LACK(OP_PACK_SNORM_2X16, 0),
    LACK(OP_UNPACK_UNORM_4X8, 0),
    LACK(OP_UNPACK_SNORM_4X8, 0),
    LACK(OP_UNPACK_UNORM_2X16, 0),
    LACK(OP_UNPACK_SNORM_2X16, 0),
};

const uint32_t HLSL_LACK_COUNT = COUNT_OF(HLSL_LACKS);

const Phrase HLSL_PHRASES[] = {
    // Memory.
    {OP_TEXEL, .pattern = "#0[$1]"},
    WRITTEN(LOAD_BYTES, 0),
    WRITTEN(STORE_BYTES, 0),
    {OP_BYTE_SIZE, .flags = PHRASE_STATEMENT, .pattern = "#0.GetDimensions($R)"},
    LACKING(DEREFERENCE, "buffer references"),

    // Composites and conversions.
    {OP_CONSTRUCT, .flags = PHRASE_INITIALIZER, .result = ON_ARRAY | ON_STRUCT, .pattern = "{$*}"},
    {OP_SPLAT, PRECEDENCE_UNARY, .pattern = "($T)@0"},
    {OP_BITCAST, .first = SCALARS_INTEGER, .result = SCALARS_INTEGER, .pattern = "$T($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_F32), .pattern = "asfloat($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_I32), .pattern = "asint($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_U32), .pattern = "asuint($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_F16), .pattern = "asfloat16($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_I16), .pattern = "asint16($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_U16), .pattern = "asuint16($0)"},
    {OP_BITCAST, .result = BIT(SCALAR_F64) | ON_VECTOR, .pattern = "bits_to_double",
     .helper = "return asdouble(uint$N(a), uint$N(a >> 32));"},
    {OP_BITCAST, .first = BIT(SCALAR_F64) | ON_VECTOR, .pattern = "bits_of",
     .helper = "uint$N low, high;\nasuint(a, low, high);\nreturn $T(low) | $T(high) << 32;"},
    {OP_BITCAST, .result = BIT(SCALAR_F64), .pattern = "bits_to_double",
     .helper = "return asdouble(uint(a), uint(a >> 32));"},
    {OP_BITCAST, .first = BIT(SCALAR_F64), .pattern = "bits_of",
     .helper = "uint low, high;\nasuint(a, low, high);\nreturn $T(low) | $T(high) << 32;"},
    {OP_SELECT, .result = ON_VECTOR, .when = HLSL_2021, .pattern = "select($2, $1, $0)"},
    {OP_SELECT, PRECEDENCE_CONDITIONAL, .result = ON_VECTOR, .pattern = "@2 ? @1 : @0"},
    {OP_ALL_EQUAL, PRECEDENCE_EQUALITY, .first = ON_SCALAR, .infix = "=="},
    {OP_ALL_EQUAL, .first = ON_VECTOR},

    // Arithmetic. Microsoft defines '%' only for operands of one sign.
    {OP_MULTIPLY, PRECEDENCE_PRODUCT, .first = ON_MATRIX, .infix = "*"},
    {OP_REMAINDER, .first = SCALARS_SIGNED, .pattern = "remainder",
     .helper = "return a - a / b * b;"},
    {OP_MATRIX_MULTIPLY, .pattern = "mul($1, $0)"},
    INFIX(BIT_AND, BIT_AND, "&"),
    INFIX(BIT_OR, BIT_OR, "|"),
    INFIX(BIT_XOR, BIT_XOR, "^"),
    {OP_SHIFT_LEFT, PRECEDENCE_SHIFT, .spreads = 2, .infix = "<<"},
    {OP_SHIFT_RIGHT, PRECEDENCE_SHIFT, .spreads = 2, .infix = ">>"},
    {OP_AND, PRECEDENCE_BIT_AND, .first = ON_VECTOR, .infix = "&"},
    {OP_OR, PRECEDENCE_BIT_OR, .first = ON_VECTOR, .infix = "|"},
    INFIX(EQUAL, EQUALITY, "=="),
    INFIX(NOT_EQUAL, EQUALITY, "!="),
    INFIX(LESS, RELATION, "<"),
    INFIX(LESS_EQUAL, RELATION, "<="),
    INFIX(GREATER, RELATION, ">"),
    INFIX(GREATER_EQUAL, RELATION, ">="),
    MATH(IS_NAN, "isnan"),
    MATH(IS_INF, "isinf"),
    CALL(ANY_TRUE, "any"),
    CALL(ALL_TRUE, "all"),

    // Mathematics.
    MATH(RADIANS, "radians"),
    MATH(DEGREES, "degrees"),
    MATH(SIN, "sin"),
    MATH(COS, "cos"),
    MATH(TAN, "tan"),
    MATH(ASIN, "asin"),
    MATH(ACOS, "acos"),
    MATH(ATAN, "atan"),
    MATH(SINH, "sinh"),
    MATH(COSH, "cosh"),
    MATH(TANH, "tanh"),
    MATH(EXP, "exp"),
    MATH(LOG, "log"),
    MATH(EXP2, "exp2"),
    MATH(LOG2, "log2"),
    MATH(SQRT, "sqrt"),
    MATH(INVERSE_SQRT, "rsqrt"),
    CALL(ABS, "abs"),
    {OP_SIGN, .first = BIT(SCALAR_I32), .pattern = "sign($0)"},
    {OP_SIGN, .pattern = "$T(sign($0))"},
    MATH(FLOOR, "floor"),
    MATH(CEIL, "ceil"),
    MATH(TRUNC, "trunc"),
    MATH(ROUND, "round"),
    MATH(ROUND_EVEN, "round"),
    MATH(FRACT, "frac"),
    MATH(ATAN2, "atan2"),
    {OP_POW, .spreads = 2, .first = HLSL_FLOATS, .pattern = "pow($*)"},
    {OP_MIN, .spreads = 2, .pattern = "min($*)"},
    {OP_MAX, .spreads = 2, .pattern = "max($*)"},
    {OP_STEP, .spreads = 1, .first = HLSL_FLOATS, .pattern = "step($*)"},
    {OP_CLAMP, .spreads = 6, .pattern = "clamp($*)"},
    {OP_MIX, .spreads = 4, .first = HLSL_FLOATS, .pattern = "lerp($*)"},
    {OP_SMOOTH_STEP, .spreads = 3, .first = HLSL_FLOATS, .pattern = "smoothstep($*)"},
    MATH(FMA, "mad"),
    CALL(FMA, "fma"),
    {OP_QUANTIZE_TO_F16, .pattern = "f16tof32(f32tof16($0))"},
    MATH(LENGTH, "length"),
    MATH(DISTANCE, "distance"),
    CALL(DOT, "dot"),
    MATH(CROSS, "cross"),
    MATH(REFLECT, "reflect"),
    MATH(NORMALIZE, "normalize"),
    MATH(FACE_FORWARD, "faceforward"),
    MATH(REFRACT, "refract"),
    CALL(TRANSPOSE, "transpose"),
    MATH(DETERMINANT, "determinant"),

    // Bits. These functions give unsigned results.
    {OP_BIT_COUNT, .first = BIT(SCALAR_U32), .result = BIT(SCALAR_U32), .pattern = "countbits($0)"},
    {OP_BIT_COUNT, .first = SCALARS_UNSIGNED, .pattern = "$T(countbits($0))"},
    {OP_BIT_COUNT, .pattern = "$T(countbits($U($0)))"},
    {OP_FIND_LSB, .first = BIT(SCALAR_U32), .result = BIT(SCALAR_U32), .pattern = "firstbitlow($0)"},
    {OP_FIND_LSB, .pattern = "$T(firstbitlow($0))"},
    {OP_FIND_MSB, .first = BIT(SCALAR_U32), .result = BIT(SCALAR_U32), .pattern = "firstbithigh($0)"},
    {OP_FIND_MSB, .pattern = "$T(firstbithigh($0))"},
    {OP_BIT_REVERSE, .first = SCALARS_UNSIGNED, .pattern = "reversebits($0)"},
    {OP_BIT_REVERSE, .pattern = "$T(reversebits($U($0)))"},
    {OP_PACK_HALF_2X16, .pattern = "pack_half",
     .helper = "uint2 halves = f32tof16(a);\nreturn halves.x | halves.y << 16;"},
    {OP_UNPACK_HALF_2X16, .pattern = "unpack_half",
     .helper = "return f16tof32(uint2(a & 0xffffu, a >> 16));"},
    {OP_PACK_DOUBLE, .flags = PHRASE_REPEATS, .pattern = "asdouble(#0.x, #0.y)"},
    {OP_UNPACK_DOUBLE, .flags = PHRASE_STATEMENT, .pattern = "asuint($0, $R.x, $R.y)"},

    // Fragments.
    MATH(DPDX, "ddx"),
    MATH(DPDY, "ddy"),
    MATH(FWIDTH, "fwidth"),
    MATH(DPDX_FINE, "ddx_fine"),
    MATH(DPDY_FINE, "ddy_fine"),
    MATH(DPDX_COARSE, "ddx_coarse"),
    MATH(DPDY_COARSE, "ddy_coarse"),
    CALL(INTERPOLATE_AT_CENTROID, "EvaluateAttributeCentroid"),
    CALL(INTERPOLATE_AT_SAMPLE, "EvaluateAttributeAtSample"),
    {OP_INTERPOLATE_AT_OFFSET, .pattern = "EvaluateAttributeSnapped($0, int2(floor(@1 * 16.0f)))"},
    {OP_DEMOTE, .pattern = "discard"},
    {OP_IS_HELPER, .needs = HLSL_NEEDS_HELPER_LANES, .pattern = "IsHelperLane()"},
    {OP_TEXELS_RESIDENT, .pattern = "bool($0)"},

    // Memory that is shared.
    WRITTEN(ATOMIC_LOAD, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_STORE, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_ADD, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_MIN, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_MAX, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_AND, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_OR, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_XOR, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_EXCHANGE, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(ATOMIC_COMPARE_EXCHANGE, PHRASE_STATEMENT | PHRASE_MAY_DROP),
    WRITTEN(CONTROL_BARRIER, 0),
    WRITTEN(MEMORY_BARRIER, 0),

    // Subgroups. See also waves.c.
    WAVE(GROUP_ANY, "WaveActiveAnyTrue($0)"),
    WAVE(GROUP_ALL, "WaveActiveAllTrue($0)"),
    WAVE(GROUP_ALL_EQUAL, "WaveActiveAllEqual($0)"),
    WAVE(SUBGROUP_ELECT, "WaveIsFirstLane()"),
    WAVE(SUBGROUP_ALL, "WaveActiveAllTrue($0)"),
    WAVE(SUBGROUP_ANY, "WaveActiveAnyTrue($0)"),
    WAVE(SUBGROUP_ALL_EQUAL, "all(WaveActiveAllEqual($0))"),
    WAVE(SUBGROUP_BALLOT, "WaveActiveBallot($0)"),
    {OP_SUBGROUP_INVERSE_BALLOT, .needs = HLSL_NEEDS_WAVES, .pattern = "has_own_lane",
     .helper = "uint lane = WaveGetLaneIndex();\nreturn (a[lane / 32u] >> lane % 32u & 1u) != 0u;"},
    {OP_SUBGROUP_BALLOT_FIND_LSB, .pattern = "first_lane",
     .helper = "uint4 lanes = firstbitlow(a) | uint4(0u, 32u, 64u, 96u);\n"
               "return min(min(lanes.x, lanes.y), min(lanes.z, lanes.w));"},
    {OP_SUBGROUP_BALLOT_FIND_MSB, .needs = HLSL_NEEDS_WAVES, .pattern = "last_lane",
     .helper = "uint lane = WaveGetLaneCount() - 1u;\n"
               "while (lane > 0u && (a[lane / 32u] >> lane % 32u & 1u) == 0u) {\n"
               "    lane--;\n}\nreturn lane;"},
    {OP_SUBGROUP_BALLOT_BIT_EXTRACT, .pattern = "has_lane",
     .helper = "return (a[b / 32u] >> b % 32u & 1u) != 0u;"},
    WAVE(SUBGROUP_BROADCAST_FIRST, "WaveReadLaneFirst($0)"),
    {OP_QUAD_ALL, .needs = HLSL_NEEDS_QUAD_VOTES, .pattern = "QuadAll($0)"},
    {OP_QUAD_ANY, .needs = HLSL_NEEDS_QUAD_VOTES, .pattern = "QuadAny($0)"},
    WAVE(SUBGROUP_BROADCAST, "WaveReadLaneAt($*)"),
    WAVE(SUBGROUP_SHUFFLE, "WaveReadLaneAt($*)"),
    WAVE(SUBGROUP_SHUFFLE_XOR, "WaveReadLaneAt($0, WaveGetLaneIndex() ^ @1)"),
    WAVE(SUBGROUP_SHUFFLE_UP, "WaveReadLaneAt($0, WaveGetLaneIndex() - @1)"),
    WAVE(SUBGROUP_SHUFFLE_DOWN, "WaveReadLaneAt($0, WaveGetLaneIndex() + @1)"),
    WAVE(QUAD_BROADCAST, "QuadReadLaneAt($*)"),

    // Ray queries.
    WRITTEN(RAY_QUERY_INITIALIZE, 0),
    METHOD(RAY_QUERY_PROCEED, "Proceed()"),
    METHOD(RAY_QUERY_TERMINATE, "Abort()"),
    METHOD(RAY_QUERY_CONFIRM, "CommitNonOpaqueTriangleHit()"),
    METHOD(RAY_QUERY_GENERATE, "CommitProceduralPrimitiveHit($1)"),
    WRITTEN(RAY_QUERY_GET, 0),

    {OP_ASSUME, PRECEDENCE_UNARY, .when = HLSL_2021, .pattern = "(void)@0"},
    {OP_ASSUME, .pattern = "$0"},
    LACKING(READ_CLOCK, "clock"),
    LACKING(DEBUG_PRINT, "'debugPrintfEXT'"),
    LACKING(INTRINSIC, "SPIR-V intrinsics"),
};
// clang-format on

const uint32_t HLSL_PHRASE_COUNT = COUNT_OF(HLSL_PHRASES);

#undef HLSL_FLOATS
#undef LACK
#undef CALL
#undef MATH
#undef INFIX
#undef WAVE
#undef METHOD
#undef WRITTEN
#undef LACKING
