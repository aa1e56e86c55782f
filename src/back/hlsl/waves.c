// Reductions and scans over a subgroup. Those that HLSL lacks go through the lanes one by one.

#include "back/hlsl/hlsl.h"

// A Phrase.when here is the immediate that it is for.
#define SCAN(name, scan, types, text) \
    { OP_##name, .result = (types), .when = (scan), .needs = HLSL_NEEDS_WAVES, .pattern = (text) }
#define HELPER(name, scan, types, title, body)                                   \
    {                                                                            \
        OP_##name, .result = (types), .when = (scan), .needs = HLSL_NEEDS_WAVES, \
                   .pattern = (title), .helper = (body)                          \
    }
#define LANES(start, counts, combined)                                         \
    "uint4 active = WaveActiveBallot(true);\n"                                 \
    "uint own = WaveGetLaneIndex();\n"                                         \
    "$T total = " start ";\n"                                                  \
    "for (uint lane = 0u; lane < WaveGetLaneCount(); lane++) {\n"              \
    "    $T other = WaveReadLaneAt(a, lane);\n"                                \
    "    if (" counts " && (active[lane / 32u] >> lane % 32u & 1u) != 0u) {\n" \
    "        total = " combined ";\n"                                          \
    "    }\n"                                                                  \
    "}\n"                                                                      \
    "return total;"
#define CLUSTERED(name, title, combined)                           \
    HELPER(SUBGROUP_##name, SCAN_CLUSTERED, 0, "clustered_" title, \
           LANES("a", "lane != own && lane / b == own / b", combined))
#define INCLUSIVE(name, title, combined)                           \
    HELPER(SUBGROUP_##name, SCAN_INCLUSIVE, 0, "inclusive_" title, \
           LANES("a", "lane < own", combined))
#define EXCLUSIVE(name, types, title, identity, combined)              \
    HELPER(SUBGROUP_##name, SCAN_EXCLUSIVE, types, "exclusive_" title, \
           LANES(identity, "lane < own", combined))
#define BITWISE(name, function, title, identity, sign)                     \
    SCAN(SUBGROUP_##name, SCAN_REDUCE, SCALARS_UNSIGNED, function "($0)"), \
        SCAN(SUBGROUP_##name, SCAN_REDUCE, 0, "$T(" function "($U($0)))"), \
        INCLUSIVE(name, title, "total " sign " other"),                    \
        EXCLUSIVE(name, 0, title, identity, "total " sign " other"),       \
        CLUSTERED(name, title, "total " sign " other")
#define COUNT_LANES(scan, title, end)                                                 \
    HELPER(SUBGROUP_BALLOT_BIT_COUNT, scan, 0, title,                                 \
           "int4 widths = clamp(int(" end ") - int4(0, 32, 64, 96), 0, 32);\n"        \
           "uint4 counts = countbits(a << uint4(32 - widths)) * uint4(widths > 0);\n" \
           "return counts.x + counts.y + counts.z + counts.w;")

static const Phrase HLSL_WAVE_PHRASES[] = {
    SCAN(SUBGROUP_ADD, SCAN_REDUCE, 0, "WaveActiveSum($0)"),
    SCAN(SUBGROUP_ADD, SCAN_EXCLUSIVE, 0, "WavePrefixSum($0)"),
    HELPER(SUBGROUP_ADD, SCAN_INCLUSIVE, 0, "inclusive_sum", "return WavePrefixSum(a) + a;"),
    CLUSTERED(ADD, "sum", "total + other"),
    SCAN(SUBGROUP_MULTIPLY, SCAN_REDUCE, 0, "WaveActiveProduct($0)"),
    SCAN(SUBGROUP_MULTIPLY, SCAN_EXCLUSIVE, 0, "WavePrefixProduct($0)"),
    HELPER(SUBGROUP_MULTIPLY, SCAN_INCLUSIVE, 0, "inclusive_product",
           "return WavePrefixProduct(a) * a;"),
    CLUSTERED(MULTIPLY, "product", "total * other"),
    SCAN(SUBGROUP_MIN, SCAN_REDUCE, 0, "WaveActiveMin($0)"),
    INCLUSIVE(MIN, "min", "min(total, other)"),
    EXCLUSIVE(MIN, SCALARS_FLOAT, "min", "($T)asfloat(0x7f800000u)", "min(total, other)"),
    EXCLUSIVE(MIN, SCALARS_UNSIGNED, "min", "~($T)0", "min(total, other)"),
    EXCLUSIVE(MIN, SCALARS_SIGNED, "min", "$T(~($U)0 >> 1)", "min(total, other)"),
    CLUSTERED(MIN, "min", "min(total, other)"),
    SCAN(SUBGROUP_MAX, SCAN_REDUCE, 0, "WaveActiveMax($0)"),
    INCLUSIVE(MAX, "max", "max(total, other)"),
    EXCLUSIVE(MAX, SCALARS_FLOAT, "max", "($T)asfloat(0xff800000u)", "max(total, other)"),
    EXCLUSIVE(MAX, SCALARS_UNSIGNED, "max", "($T)0", "max(total, other)"),
    EXCLUSIVE(MAX, SCALARS_SIGNED, "max", "~$T(~($U)0 >> 1)", "max(total, other)"),
    CLUSTERED(MAX, "max", "max(total, other)"),
    BITWISE(AND, "WaveActiveBitAnd", "and", "($T)-1", "&"),
    BITWISE(OR, "WaveActiveBitOr", "or", "($T)0", "|"),
    BITWISE(XOR, "WaveActiveBitXor", "xor", "($T)0", "^"),
    COUNT_LANES(SCAN_REDUCE, "count_lanes", "WaveGetLaneCount()"),
    COUNT_LANES(SCAN_INCLUSIVE, "count_lanes_through_own", "WaveGetLaneIndex() + 1u"),
    COUNT_LANES(SCAN_EXCLUSIVE, "count_lanes_before_own", "WaveGetLaneIndex()"),
    SCAN(QUAD_SWAP, 0, 0, "QuadReadAcrossX($0)"),
    SCAN(QUAD_SWAP, 1, 0, "QuadReadAcrossY($0)"),
    SCAN(QUAD_SWAP, 2, 0, "QuadReadAcrossDiagonal($0)"),
    // For these, `when` is whether there is a cluster.
    SCAN(SUBGROUP_ROTATE, 0, 0,
         "WaveReadLaneAt($0, (WaveGetLaneIndex() + @1) % WaveGetLaneCount())"),
    HELPER(SUBGROUP_ROTATE, 1, 0, "clustered_rotate",
           "uint own = WaveGetLaneIndex();\n"
           "return WaveReadLaneAt(a, own / c * c + (own + b) % c);"),
};

#undef SCAN
#undef HELPER
#undef LANES
#undef CLUSTERED
#undef INCLUSIVE
#undef EXCLUSIVE
#undef BITWISE
#undef COUNT_LANES

const Phrase *hlsl_wave_phrase(const Expression *expression) {
    uint32_t variant =
        expression->op == OP_SUBGROUP_ROTATE ? expression->count == 3 : expression->immediate;
    for (uint32_t i = 0; i < COUNT_OF(HLSL_WAVE_PHRASES); i++) {
        const Phrase *row = &HLSL_WAVE_PHRASES[i];
        if (row->op == expression->op && row->when == variant &&
            (!row->result || scalar_in(expression->type->scalar, row->result)))
            return row;
    }
    return NULL;
}
