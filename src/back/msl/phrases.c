// How Metal spells operations.

#include "back/msl/msl.h"
#include "pass/rewrite.h"

#define MSL_CALL(name, function) \
    { OP_##name, .pattern = function "($*)" }
#define MSL_SIMD(name, text) \
    { OP_##name, .needs = MSL_SIMD_GROUPS, .pattern = (text) }
// Written by msl_put_operation.
#define MSL_OWN(name) \
    { OP_##name, .pattern = NULL }

const Phrase MSL_PHRASES[] = {
    {OP_DEREFERENCE, PRECEDENCE_UNARY, .pattern = "*@0"},
    MSL_OWN(TEXEL),

    // Composites and conversions
    {OP_CONSTRUCT, .result = ON_ARRAY | ON_STRUCT, .pattern = "$T{$*}"},
    {OP_BITCAST, .first = ON_VECTOR, .result = ON_OTHER,
     .pattern = "reinterpret_cast<$T>(as_type<ulong>($0))"},
    {OP_BITCAST, .first = ON_OTHER, .result = ON_VECTOR,
     .pattern = "as_type<$T>(reinterpret_cast<ulong>($0))"},
    {OP_BITCAST, .first = ON_OTHER, .pattern = "reinterpret_cast<$T>($0)"},
    {OP_BITCAST, .result = ON_OTHER, .pattern = "reinterpret_cast<$T>($0)"},
    {OP_BITCAST, .pattern = "as_type<$T>($0)"},
    {OP_SELECT, .result = ON_VECTOR, .pattern = "select($*)"},
    MSL_CALL(ANY_TRUE, "any"),
    MSL_CALL(ALL_TRUE, "all"),

    // Arithmetic
    {OP_NEGATE, PRECEDENCE_PRODUCT, .first = ON_MATRIX, .pattern = "@0 * $S(-1)"},
    {OP_REMAINDER, .first = SCALARS_FLOAT, .pattern = "fmod($*)"},
    {OP_ABS, .first = SCALARS_SIGNED, .pattern = "wrapping_abs",
     .helper = "return max(a, $T(-$U(a)));"},
    MSL_CALL(ABS, "abs"),
    {OP_SIGN, .first = SCALARS_SIGNED, .pattern = "clamp($0, $T(-1), $T(1))"},
    MSL_CALL(SIGN, "sign"),
    MSL_CALL(SIN, "sin"),
    MSL_CALL(COS, "cos"),
    MSL_CALL(TAN, "tan"),
    MSL_CALL(ASIN, "asin"),
    MSL_CALL(ACOS, "acos"),
    MSL_CALL(ATAN, "atan"),
    MSL_CALL(SINH, "sinh"),
    MSL_CALL(COSH, "cosh"),
    // The fast ones give NaN for a large argument, and on an axis.
    {OP_TANH, .first = BIT(SCALAR_F32), .pattern = "precise::tanh($0)"},
    {OP_TANH, .pattern = "$T(precise::tanh($F($0)))"},
    {OP_ATAN2, .first = BIT(SCALAR_F32), .pattern = "precise::atan2($*)"},
    MSL_CALL(ATAN2, "atan2"),
    MSL_CALL(ASINH, "asinh"),
    MSL_CALL(ACOSH, "acosh"),
    MSL_CALL(ATANH, "atanh"),
    MSL_CALL(EXP, "exp"),
    MSL_CALL(LOG, "log"),
    MSL_CALL(EXP2, "exp2"),
    MSL_CALL(LOG2, "log2"),
    MSL_CALL(SQRT, "sqrt"),
    MSL_CALL(INVERSE_SQRT, "rsqrt"),
    MSL_CALL(FLOOR, "floor"),
    MSL_CALL(CEIL, "ceil"),
    MSL_CALL(TRUNC, "trunc"),
    MSL_CALL(ROUND, "rint"),
    MSL_CALL(ROUND_EVEN, "rint"),
    MSL_CALL(FRACT, "fract"),
    MSL_CALL(POW, "pow"),
    MSL_CALL(MIN, "min"),
    MSL_CALL(MAX, "max"),
    MSL_CALL(STEP, "step"),
    MSL_CALL(CLAMP, "clamp"),
    MSL_CALL(MIX, "mix"),
    MSL_CALL(SMOOTH_STEP, "smoothstep"),
    MSL_CALL(FMA, "fma"),
    {OP_QUANTIZE_TO_F16, .first = ON_SCALAR, .pattern = "float(half($0))"},
    {OP_QUANTIZE_TO_F16, .pattern = "$T(half$N($0))"},
    MSL_CALL(LDEXP, "ldexp"),
    {OP_MODF, .pattern = "modf",
     .helper = "$A whole;\n"
               "const $A fraction = modf(a, whole);\n"
               "return $T{fraction, whole};"},
    {OP_FREXP, .first = ON_SCALAR, .pattern = "frexp",
     .helper = "int exponent;\n"
               "const $A fraction = frexp(a, exponent);\n"
               "return $T{fraction, exponent};"},
    {OP_FREXP, .pattern = "frexp",
     .helper = "int$N exponent;\n"
               "const $A fraction = frexp(a, exponent);\n"
               "return $T{fraction, exponent};"},
    MSL_CALL(LENGTH, "length"),
    MSL_CALL(DISTANCE, "distance"),
    MSL_CALL(DOT, "dot"),
    MSL_CALL(CROSS, "cross"),
    MSL_CALL(REFLECT, "reflect"),
    MSL_CALL(NORMALIZE, "normalize"),
    MSL_CALL(FACE_FORWARD, "faceforward"),
    MSL_CALL(REFRACT, "refract"),
    MSL_CALL(TRANSPOSE, "transpose"),
    MSL_CALL(DETERMINANT, "determinant"),

    // Bits
    {OP_BIT_COUNT, .first = BIT(SCALAR_U32), .result = BIT(SCALAR_U32), .pattern = "popcount($0)"},
    {OP_BIT_COUNT, .first = BIT(SCALAR_I32), .result = BIT(SCALAR_I32), .pattern = "popcount($0)"},
    {OP_BIT_COUNT, .pattern = "$T(popcount($0))"},
    {OP_FIND_LSB, .pattern = "find_lsb",
     .helper = "return select($T(ctz(a)), $T(-1), a == $A(0));"},
    {OP_FIND_MSB, .first = BIT(SCALAR_I32), .pattern = "find_msb",
     .helper = "return $T(31) - $T(clz(a ^ (a >> 31)));"},
    {OP_FIND_MSB, .first = BIT(SCALAR_U32), .pattern = "find_msb",
     .helper = "return $T(31) - $T(clz(a));"},
    {OP_FIND_MSB, .first = SCALARS_SIGNED, .pattern = "find_msb",
     .helper = "return $T($T(clz($A(1))) - $T(clz(max(a, $A(~a)))));"},
    {OP_FIND_MSB, .pattern = "find_msb", .helper = "return $T($T(clz($A(1))) - $T(clz(a)));"},
    MSL_CALL(BIT_REVERSE, "reverse_bits"),
    MSL_CALL(BITFIELD_EXTRACT, "extract_bits"),
    MSL_CALL(BITFIELD_INSERT, "insert_bits"),
    {OP_MULTIPLY_EXTENDED, .pattern = "multiply_extended",
     .helper = "return $T{$A($U(a) * $U(b)), mulhi(a, b)};"},
    MSL_CALL(PACK_UNORM_4X8, "pack_float_to_unorm4x8"),
    MSL_CALL(PACK_SNORM_4X8, "pack_float_to_snorm4x8"),
    MSL_CALL(PACK_UNORM_2X16, "pack_float_to_unorm2x16"),
    MSL_CALL(PACK_SNORM_2X16, "pack_float_to_snorm2x16"),
    {OP_PACK_HALF_2X16, .pattern = "as_type<uint>(half2($0))"},
    MSL_CALL(UNPACK_UNORM_4X8, "unpack_unorm4x8_to_float"),
    MSL_CALL(UNPACK_SNORM_4X8, "unpack_snorm4x8_to_float"),
    MSL_CALL(UNPACK_UNORM_2X16, "unpack_unorm2x16_to_float"),
    MSL_CALL(UNPACK_SNORM_2X16, "unpack_snorm2x16_to_float"),
    {OP_UNPACK_HALF_2X16, .pattern = "float2(as_type<half2>($0))"},
    {OP_PACK_DOUBLE, .flags = PHRASE_REFUSED, .pattern = "64-bit floats"},
    {OP_UNPACK_DOUBLE, .flags = PHRASE_REFUSED, .pattern = "64-bit floats"},

    // Fragments. Metal has one kind of derivative.
    MSL_CALL(DPDX, "dfdx"),
    MSL_CALL(DPDY, "dfdy"),
    MSL_CALL(FWIDTH, "fwidth"),
    MSL_CALL(DPDX_FINE, "dfdx"),
    MSL_CALL(DPDY_FINE, "dfdy"),
    MSL_CALL(FWIDTH_FINE, "fwidth"),
    MSL_CALL(DPDX_COARSE, "dfdx"),
    MSL_CALL(DPDY_COARSE, "dfdy"),
    MSL_CALL(FWIDTH_COARSE, "fwidth"),
    MSL_OWN(INTERPOLATE_AT_CENTROID),
    {OP_INTERPOLATE_AT_SAMPLE, .flags = PHRASE_SKIPS},
    {OP_INTERPOLATE_AT_OFFSET, .flags = PHRASE_SKIPS},
    MSL_CALL(SAMPLE_POSITION, "get_sample_position"),
    {OP_DEMOTE, .when = MSL_NEEDS_HELPERS, .needs = MSL_HELPERS, .pattern = "discard_fragment()"},
    {OP_DEMOTE, .pattern = "discard_fragment()"},
    {OP_IS_HELPER, .needs = MSL_HELPERS, .pattern = "simd_is_helper_thread()"},
    {OP_BEGIN_INTERLOCK, .flags = PHRASE_REFUSED, .pattern = "fragment shader interlock"},
    {OP_END_INTERLOCK, .flags = PHRASE_REFUSED, .pattern = "fragment shader interlock"},

    // Images
    MSL_OWN(SAMPLE),
    MSL_OWN(GATHER),
    MSL_OWN(FETCH),
    MSL_OWN(IMAGE_LOAD),
    MSL_OWN(IMAGE_STORE),
    MSL_OWN(COMBINE),
    {OP_IMAGE_SIZE, .flags = PHRASE_REPEATS},
    {OP_IMAGE_LEVELS, .result = BIT(SCALAR_U32), .pattern = "#0.get_num_mip_levels()"},
    {OP_IMAGE_LEVELS, .pattern = "$T(#0.get_num_mip_levels())"},
    {OP_IMAGE_SAMPLES, .result = BIT(SCALAR_U32), .pattern = "#0.get_num_samples()"},
    {OP_IMAGE_SAMPLES, .pattern = "$T(#0.get_num_samples())"},
    {OP_QUERY_LOD, .flags = PHRASE_REPEATS, .needs = MSL_LEVEL_QUERIES},

    // Threads
    MSL_OWN(ATOMIC_LOAD),
    MSL_OWN(ATOMIC_STORE),
    MSL_OWN(ATOMIC_ADD),
    MSL_OWN(ATOMIC_MIN),
    MSL_OWN(ATOMIC_MAX),
    MSL_OWN(ATOMIC_AND),
    MSL_OWN(ATOMIC_OR),
    MSL_OWN(ATOMIC_XOR),
    MSL_OWN(ATOMIC_EXCHANGE),
    MSL_OWN(ATOMIC_COMPARE_EXCHANGE),
    MSL_OWN(CONTROL_BARRIER),
    MSL_OWN(MEMORY_BARRIER),
    MSL_SIMD(GROUP_ANY, "simd_any($0)"),
    MSL_SIMD(GROUP_ALL, "simd_all($0)"),
    {OP_GROUP_ALL_EQUAL, .needs = MSL_SIMD_GROUPS, .pattern = "simd_all_equal",
     .helper = "return simd_all(a) == simd_any(a);"},
    MSL_SIMD(SUBGROUP_ELECT, "simd_is_first()"),
    MSL_SIMD(SUBGROUP_ALL, "simd_all($0)"),
    MSL_SIMD(SUBGROUP_ANY, "simd_any($0)"),
    {OP_SUBGROUP_ALL_EQUAL, .flags = PHRASE_REFUSED, .first = SCALARS_64_BIT,
     .pattern = "subgroup operations on 64 bits"},
    {OP_SUBGROUP_ALL_EQUAL, .first = ON_BOOL, .needs = MSL_SIMD_GROUPS, .pattern = "simd_all_equal",
     .helper = "return simd_all(all($U(a) == simd_broadcast_first($U(a))));"},
    {OP_SUBGROUP_ALL_EQUAL, .needs = MSL_SIMD_GROUPS, .pattern = "simd_all_equal",
     .helper = "return simd_all(all(a == simd_broadcast_first(a)));"},
    {OP_SUBGROUP_BALLOT, .needs = MSL_BALLOTS,
     .pattern = "uint4(as_type<uint2>(simd_vote::vote_t(simd_ballot($0))), 0u, 0u)"},
    MSL_SIMD(QUAD_ALL, "quad_all($0)"),
    MSL_SIMD(QUAD_ANY, "quad_any($0)"),
    MSL_SIMD(SUBGROUP_BROADCAST_FIRST, NULL),
    MSL_SIMD(SUBGROUP_BROADCAST, NULL),
    MSL_SIMD(SUBGROUP_SHUFFLE, NULL),
    MSL_SIMD(SUBGROUP_SHUFFLE_XOR, NULL),
    MSL_SIMD(SUBGROUP_SHUFFLE_UP, NULL),
    MSL_SIMD(SUBGROUP_SHUFFLE_DOWN, NULL),
    MSL_SIMD(QUAD_BROADCAST, NULL),
    MSL_SIMD(QUAD_SWAP, NULL),
    MSL_SIMD(SUBGROUP_ADD, NULL),
    MSL_SIMD(SUBGROUP_MULTIPLY, NULL),
    MSL_SIMD(SUBGROUP_MIN, NULL),
    MSL_SIMD(SUBGROUP_MAX, NULL),
    MSL_SIMD(SUBGROUP_AND, NULL),
    MSL_SIMD(SUBGROUP_OR, NULL),
    MSL_SIMD(SUBGROUP_XOR, NULL),

    {OP_READ_CLOCK, .flags = PHRASE_REFUSED, .pattern = "clock"},
    {OP_DEBUG_PRINT, .flags = PHRASE_REFUSED, .pattern = "'debugPrintfEXT'"},
    {OP_ASSUME, .pattern = "(void)@0"},
    {OP_INTRINSIC, .flags = PHRASE_REFUSED, .pattern = "instructions of SPIR-V"},
};

const uint32_t MSL_PHRASE_COUNT = COUNT_OF(MSL_PHRASES);

#undef MSL_CALL
#undef MSL_SIMD
#undef MSL_OWN

// Places

// What a pointer refers to, or one of an array of buffers.
static bool msl_is_behind_pointer(const Printer *printer, Value place) {
    const Instruction *part = msl_instruction(printer, place);
    return part->op == OP_DEREFERENCE ||
           (part->op == OP_ELEMENT && value_kind(part->operands[0]) == VALUE_GLOBAL &&
            msl_table_of(global_at(printer->module, part->operands[0])) == MSL_TABLE_BUFFERS);
}

static void msl_put_pointed_member(Printer *printer, const Expression *member) {
    const Instruction *whole = msl_instruction(printer, member->operands[0]);
    put_value(printer, whole->op == OP_DEREFERENCE ? whole->operands[0] : member->operands[0],
              PRECEDENCE_POSTFIX);
    put(printer, "->");
    put(printer, member_names(printer, whole->type)[member->immediate]);
}

// C++ copies nothing but scalars and vectors from or to what is volatile.
static bool msl_is_volatile_aggregate(const Printer *printer, Value place) {
    if (is_scalar_or_vector(printed_type(printer, place)))
        return false;
    Value root = root_of_place(printer->function, place);
    return value_kind(root) == VALUE_GLOBAL &&
           global_at(printer->module, root)->space == SPACE_STORAGE &&
           global_at(printer->module, root)->attributes.traits & TRAIT_VOLATILE;
}

static const Phrase *msl_choose_access(Printer *printer, const Expression *expression) {
    static const Phrase refused = {OP_LOAD, .flags = PHRASE_REFUSED,
                                   .pattern = "copies of volatile structs, arrays or matrices"};
    Value place = expression->operands[0];
    if (msl_writer(printer)->has_volatile && msl_is_volatile_aggregate(printer, place))
        return &refused;
    return printed_type(printer, place)->kind == TYPE_ARRAY
               ? msl_choose_stage_phrase(printer, expression)
               : NULL;
}

// Choosing

const Phrase *msl_choose_phrase(Printer *printer, const Expression *expression) {
    static const Phrase arrow = {.op = OP_MEMBER};
    // Only the image is written twice, which matters if it has an index.
    static const Phrase fenced[] = {{OP_IMAGE_STORE, .flags = PHRASE_STATEMENT},
                                    {OP_IMAGE_STORE, .flags = PHRASE_STATEMENT | PHRASE_REPEATS}};
    static const Phrase coherent = {OP_DEREFERENCE, .flags = PHRASE_REFUSED,
                                    .pattern = "coherent or volatile buffer references"};
    Op op = expression->op;
    switch (op) {
    case OP_LOAD:
    case OP_STORE:
        return msl_choose_access(printer, expression);
    case OP_MEMBER:
        if (msl_is_behind_pointer(printer, expression->operands[0]))
            return &arrow;
        return msl_writer(printer)->interpolants.entries.count
                   ? msl_choose_stage_phrase(printer, expression)
                   : NULL;
    case OP_DEREFERENCE:
        return expression->immediate & MSL_COHERENT_TRAITS ? &coherent : NULL;
    case OP_IMAGE_STORE:
        return printed_type(printer, expression->operands[0])->image.access == ACCESS_READ_WRITE
                   ? &fenced[msl_instruction(printer, expression->operands[0])->op == OP_ELEMENT]
                   : NULL;
    default:
        if (!is_integer(expression->type->scalar) ||
            (op != OP_CONVERT && (op < OP_NEGATE || op > OP_SHIFT_RIGHT)))
            return NULL;
        return msl_choose_integer_phrase(printer, expression);
    }
}

void msl_put_operation(Printer *printer, const Expression *expression, Precedence context) {
    Op op = expression->op;
    if (op == OP_MEMBER && msl_is_behind_pointer(printer, expression->operands[0]))
        msl_put_pointed_member(printer, expression);
    else if (op >= OP_CONVERT && op <= OP_SHIFT_RIGHT)
        msl_put_integer_operation(printer, expression, context);
    else if (op <= OP_INTERPOLATE_AT_OFFSET)
        msl_put_stage_operation(printer, expression);
    else if (op <= OP_QUERY_LOD)
        msl_put_image_operation(printer, expression);
    else if (op <= OP_ATOMIC_COMPARE_EXCHANGE)
        msl_put_atomic(printer, expression);
    else if (op <= OP_MEMORY_BARRIER)
        msl_put_barrier(printer, expression);
    else
        msl_put_subgroup_operation(printer, expression);
}
