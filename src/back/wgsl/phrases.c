// How WGSL spells the operations that lowering leaves.

#include "back/wgsl/wgsl.h"

#define CALL(name, function) \
    { OP_##name, .pattern = function "($*)" }
#define DERIVATIVE(name, function)                                                \
    {OP_##name, .first = BIT(SCALAR_F16), .pattern = "$T(" function "($F($0)))"}, \
        CALL(name, function)
#define ATOMIC(name, function) \
    { OP_ATOMIC_##name, .pattern = "atomic" function "(&0, $3)" }
#define SUBGROUP(name, text) \
    { OP_##name, .needs = ENABLE_SUBGROUPS, .pattern = (text) }
// Bools travel as integers.
#define LANE(name, function, more)                           \
    {OP_##name, .first = ON_BOOL, .needs = ENABLE_SUBGROUPS, \
     .pattern = "$T(" function "($U($0)" more "))"},         \
        SUBGROUP(name, function "($0" more ")")
#define LACKING(name, feature) \
    { OP_##name, .flags = PHRASE_REFUSED, .pattern = (feature) }

const Phrase WGSL_PHRASES[] = {
    {OP_DEMOTE, .pattern = "discard"},
    {OP_ARRAY_LENGTH, .result = BIT(SCALAR_U32), .pattern = "arrayLength(&0)"},
    {OP_ARRAY_LENGTH, .pattern = "$T(arrayLength(&0))"},
    {OP_BITCAST, .pattern = "bitcast<$T>($0)"},
    {OP_SELECT, .spreads = BIT(2), .pattern = "select($*)"},
    {OP_NEGATE, PRECEDENCE_SUM, .first = SCALARS_UNSIGNED, .pattern = "0u - @0"},
    {OP_AND, PRECEDENCE_BIT_AND, .first = ON_VECTOR, .infix = "&"},
    {OP_OR, PRECEDENCE_BIT_OR, .first = ON_VECTOR, .infix = "|"},
    CALL(ANY_TRUE, "any"),
    CALL(ALL_TRUE, "all"),

    CALL(RADIANS, "radians"),
    CALL(DEGREES, "degrees"),
    CALL(SIN, "sin"),
    CALL(COS, "cos"),
    CALL(TAN, "tan"),
    CALL(ASIN, "asin"),
    CALL(ACOS, "acos"),
    CALL(ATAN, "atan"),
    CALL(SINH, "sinh"),
    CALL(COSH, "cosh"),
    CALL(TANH, "tanh"),
    CALL(ASINH, "asinh"),
    CALL(ACOSH, "acosh"),
    CALL(ATANH, "atanh"),
    CALL(EXP, "exp"),
    CALL(LOG, "log"),
    CALL(EXP2, "exp2"),
    CALL(LOG2, "log2"),
    CALL(SQRT, "sqrt"),
    CALL(INVERSE_SQRT, "inverseSqrt"),
    CALL(ABS, "abs"),
    CALL(SIGN, "sign"),
    CALL(FLOOR, "floor"),
    CALL(CEIL, "ceil"),
    CALL(TRUNC, "trunc"),
    CALL(ROUND, "round"),
    CALL(ROUND_EVEN, "round"),
    CALL(FRACT, "fract"),
    CALL(ATAN2, "atan2"),
    CALL(POW, "pow"),
    CALL(MIN, "min"),
    CALL(MAX, "max"),
    CALL(STEP, "step"),
    CALL(CLAMP, "clamp"),
    {OP_MIX, .spreads = BIT(2), .pattern = "mix($*)"},
    CALL(SMOOTH_STEP, "smoothstep"),
    CALL(FMA, "fma"),
    CALL(QUANTIZE_TO_F16, "quantizeToF16"),
    CALL(LDEXP, "ldexp"),
    CALL(MODF, "modf"),
    CALL(FREXP, "frexp"),
    CALL(LENGTH, "length"),
    CALL(DISTANCE, "distance"),
    CALL(DOT, "dot"),
    CALL(CROSS, "cross"),
    CALL(REFLECT, "reflect"),
    CALL(NORMALIZE, "normalize"),
    CALL(FACE_FORWARD, "faceForward"),
    CALL(REFRACT, "refract"),
    CALL(TRANSPOSE, "transpose"),
    CALL(DETERMINANT, "determinant"),

#define OF_BITS(name, function)                                                                 \
    {OP_##name, .first = SCALARS_SIGNED, .result = SCALARS_SIGNED, .pattern = function "($0)"}, \
        {OP_##name, .first = SCALARS_UNSIGNED, .result = SCALARS_UNSIGNED,                      \
         .pattern = function "($0)"},                                                           \
    {                                                                                           \
        OP_##name, .pattern = "$T(" function "($0))"                                            \
    }
    OF_BITS(BIT_COUNT, "countOneBits"),
    OF_BITS(FIND_LSB, "firstTrailingBit"),
    OF_BITS(FIND_MSB, "firstLeadingBit"),
#undef OF_BITS
    CALL(BIT_REVERSE, "reverseBits"),
    CALL(BITFIELD_EXTRACT, "extractBits"),
    CALL(BITFIELD_INSERT, "insertBits"),
    CALL(PACK_UNORM_4X8, "pack4x8unorm"),
    CALL(PACK_SNORM_4X8, "pack4x8snorm"),
    CALL(PACK_UNORM_2X16, "pack2x16unorm"),
    CALL(PACK_SNORM_2X16, "pack2x16snorm"),
    CALL(PACK_HALF_2X16, "pack2x16float"),
    CALL(UNPACK_UNORM_4X8, "unpack4x8unorm"),
    CALL(UNPACK_SNORM_4X8, "unpack4x8snorm"),
    CALL(UNPACK_UNORM_2X16, "unpack2x16unorm"),
    CALL(UNPACK_SNORM_2X16, "unpack2x16snorm"),
    CALL(UNPACK_HALF_2X16, "unpack2x16float"),

    DERIVATIVE(DPDX, "dpdx"),
    DERIVATIVE(DPDY, "dpdy"),
    DERIVATIVE(FWIDTH, "fwidth"),
    DERIVATIVE(DPDX_FINE, "dpdxFine"),
    DERIVATIVE(DPDY_FINE, "dpdyFine"),
    DERIVATIVE(FWIDTH_FINE, "fwidthFine"),
    DERIVATIVE(DPDX_COARSE, "dpdxCoarse"),
    DERIVATIVE(DPDY_COARSE, "dpdyCoarse"),
    DERIVATIVE(FWIDTH_COARSE, "fwidthCoarse"),
    LACKING(INTERPOLATE_AT_CENTROID, "interpolation functions"),
    LACKING(INTERPOLATE_AT_SAMPLE, "interpolation functions"),
    LACKING(INTERPOLATE_AT_OFFSET, "interpolation functions"),
    LACKING(IS_HELPER, "test for helper invocations"),
    LACKING(DEREFERENCE, "buffer references"),
    LACKING(DEBUG_PRINT, "printing"),

    {OP_ATOMIC_LOAD, .pattern = "atomicLoad(&0)"},
    ATOMIC(STORE, "Store"),
    ATOMIC(ADD, "Add"),
    ATOMIC(MIN, "Min"),
    ATOMIC(MAX, "Max"),
    ATOMIC(AND, "And"),
    ATOMIC(OR, "Or"),
    ATOMIC(XOR, "Xor"),
    ATOMIC(EXCHANGE, "Exchange"),

    SUBGROUP(GROUP_ANY, "subgroupAny($0)"),
    SUBGROUP(GROUP_ALL, "subgroupAll($0)"),
    {OP_GROUP_ALL_EQUAL, .needs = ENABLE_SUBGROUPS, .pattern = "subgroup_all_equal",
     .helper = "return subgroupAll(a) == subgroupAny(a);"},
    SUBGROUP(SUBGROUP_ELECT, "subgroupElect()"),
    SUBGROUP(SUBGROUP_ALL, "subgroupAll($0)"),
    SUBGROUP(SUBGROUP_ANY, "subgroupAny($0)"),
    {OP_SUBGROUP_ALL_EQUAL, .first = ON_BOOL, .needs = ENABLE_SUBGROUPS,
     .pattern = "subgroup_all_equal",
     .helper = "return subgroupAll(all($U(a) == subgroupBroadcastFirst($U(a))));"},
    {OP_SUBGROUP_ALL_EQUAL, .needs = ENABLE_SUBGROUPS, .pattern = "subgroup_all_equal",
     .helper = "return subgroupAll(all(a == subgroupBroadcastFirst(a)));"},
    SUBGROUP(SUBGROUP_BALLOT, "subgroupBallot($0)"),
    {OP_SUBGROUP_BALLOT_BIT_EXTRACT, .pattern = "ballot_bit",
     .helper = "return ((a[b / 32u] >> (b % 32u)) & 1u) != 0u;"},
    LANE(SUBGROUP_BROADCAST_FIRST, "subgroupBroadcastFirst", ""),
    LANE(SUBGROUP_BROADCAST, "subgroupBroadcast", ", $1"),
    LANE(SUBGROUP_SHUFFLE, "subgroupShuffle", ", $1"),
    LANE(SUBGROUP_SHUFFLE_XOR, "subgroupShuffleXor", ", $1"),
    LANE(SUBGROUP_SHUFFLE_UP, "subgroupShuffleUp", ", $1"),
    LANE(SUBGROUP_SHUFFLE_DOWN, "subgroupShuffleDown", ", $1"),
    LANE(QUAD_BROADCAST, "quadBroadcast", ", $1"),

    // Written by put_wgsl_operation.
    {.op = OP_CONTROL_BARRIER},
    {OP_QUAD_SWAP, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_ADD, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_MULTIPLY, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_MIN, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_MAX, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_AND, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_OR, .needs = ENABLE_SUBGROUPS},
    {OP_SUBGROUP_XOR, .needs = ENABLE_SUBGROUPS},
    {.op = OP_NATIVE},
    {.op = OP_NATIVE_READ},
    {.op = OP_NATIVE_DERIVATIVE},
    {.op = OP_NATIVE_WRITE},
};

const uint32_t WGSL_PHRASE_COUNT = COUNT_OF(WGSL_PHRASES);

#undef CALL
#undef DERIVATIVE
#undef ATOMIC
#undef SUBGROUP
#undef LANE
#undef LACKING

const Phrase *choose_wgsl_phrase(Printer *printer, const Expression *expression) {
    static const Phrase zero = {OP_CONSTRUCT, .pattern = "$T()"};
    // A constant expression may not give an infinity or a NaN, and a call is none.
    static const Phrase late_cast = {OP_BITCAST, .pattern = "float_from",
                                     .helper = "return bitcast<$T>(a);"};
    static const Phrase views[] = {
        {OP_VIEW, PRECEDENCE_UNARY, .pattern = "*bufferView<$T>(&0, $1)"},
        {OP_VIEW, PRECEDENCE_UNARY, .pattern = "*bufferArrayView<$T>(&0, $1, $2)"}};
    // Only within specialization constants, which lowering leaves alone.
    static const Phrase signed_shifts[] = {
        {OP_SHIFT_LEFT, PRECEDENCE_SHIFT, .pattern = "@0 << $U($1)"},
        {OP_SHIFT_RIGHT, PRECEDENCE_SHIFT, .pattern = "@0 >> $U($1)"}};
    const Type *type = expression->type;
    switch (expression->op) {
    case OP_CONSTRUCT:
        return type->kind == TYPE_MATRIX && is_constant(expression->value) &&
                       expression->value == constant_zero(printer->module, type)
                   ? &zero
                   : NULL;
    case OP_BITCAST:
        return is_known(printer->module, expression->operands[0]) ? &late_cast : NULL;
    case OP_VIEW:
        return &views[(type->contains & CONTAINS_UNSIZED_ARRAY) != 0];
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT:
        return is_signed(printed_type(printer, expression->operands[1])->scalar)
                   ? &signed_shifts[expression->op == OP_SHIFT_RIGHT]
                   : NULL;
    default:
        return NULL;
    }
}

static void put_native_call(Printer *printer, const Expression *expression) {
    const char *name = name_text(&printer->module->names, expression->immediate);
    if (!*name) {
        Value value = expression->operands[0];
        bool is_buffer =
            value_kind(value) == VALUE_GLOBAL && is_block(printed_type(printer, value));
        put(printer, "_ = ");
        if (is_buffer)
            put_reference(printer, value);
        else
            put_arguments(printer, &value, 1);
        return;
    }
    if (expression->op == OP_NATIVE && strchr(name, '8'))
        wgsl_output(printer)->directives |= REQUIRE_PACKED_BYTES;
    put(printer, name);
    put_call_arguments(printer, expression->operands, expression->count);
}

static void put_subgroup_call(Printer *printer, const Expression *expression) {
    static const char swaps[][9] = {"X", "Y", "Diagonal"};
    static const char scans[][10] = {"", "Inclusive", "Exclusive"};
    static const char reductions[][4] = {"Add", "Mul", "Min", "Max", "And", "Or", "Xor"};
    Op op = expression->op;
    uint32_t scan = op == OP_QUAD_SWAP ? SCAN_REDUCE : expression->immediate;
    if (scan == SCAN_CLUSTERED)
        refuse_feature(printer, "operations on clusters of a subgroup");
    if (scan != SCAN_REDUCE && op > OP_SUBGROUP_MULTIPLY)
        refuse_feature(printer, "scans of a subgroup but sums and products");
    bool is_bool = expression->type->scalar == SCALAR_BOOL;
    put_pattern(printer, is_bool ? "$T(" : "", expression);
    put(printer, op == OP_QUAD_SWAP ? "quadSwap" : "subgroup");
    put(printer, scans[scan]);
    put(printer,
        op == OP_QUAD_SWAP ? swaps[expression->immediate] : reductions[op - OP_SUBGROUP_ADD]);
    put_pattern(printer, is_bool ? "($U($0)))" : "($0)", expression);
}

void put_wgsl_operation(Printer *printer, const Expression *expression, Precedence context) {
    (void)context;
    if (expression->op >= OP_NATIVE && expression->op <= OP_NATIVE_WRITE) {
        put_native_call(printer, expression);
    } else if (expression->op != OP_CONTROL_BARRIER) {
        put_subgroup_call(printer, expression);
    } else {
        int64_t kind = integer_of(printer->module, expression->operands[2]);
        if (kind == SEMANTICS_IMAGES)
            wgsl_output(printer)->directives |= REQUIRE_READABLE_STORAGE_TEXTURES;
        put(printer, kind == SEMANTICS_SHARED    ? "workgroupBarrier()"
                     : kind == SEMANTICS_BUFFERS ? "storageBarrier()"
                                                 : "textureBarrier()");
    }
}
