// The operations by which threads work together: atomics, barriers and SIMD-groups.

#include "back/msl/msl.h"
#include "pass/rewrite.h"

// Atomics

static const char MSL_ATOMIC_NAMES[][12] = {"load",      "store",     "fetch_add",
                                            "fetch_min", "fetch_max", "fetch_and",
                                            "fetch_or",  "fetch_xor", "exchange"};

// Metal's own may fail although the values are equal. Those of floats are compared by their bits.
static const char *msl_compare_exchange_helper(Printer *printer) {
    return fixed_helper(
        printer, "template <typename Pointer, typename T>\nstatic T ", "compare_exchange",
        "(Pointer target, T value, T expected) {\n"
        "    T old = expected;\n"
        "    while (!atomic_compare_exchange_weak_explicit(\n"
        "               target, &old, value, memory_order_relaxed, memory_order_relaxed) &&\n"
        "           as_type<uint>(old) == as_type<uint>(expected)) {\n"
        "    }\n"
        "    return old;\n"
        "}\n");
}

static const char *msl_texel_compare_exchange_helper(Printer *printer) {
    return fixed_helper(printer,
                        "template <typename Texture, typename T, typename... Place>\nstatic T ",
                        "compare_exchange_texel",
                        "(Texture target, T value, T expected, Place... place) {\n"
                        "    metal::vec<T, 4> old(expected);\n"
                        "    while (!target.atomic_compare_exchange_weak(place..., &old, "
                        "metal::vec<T, 4>(value)) &&\n"
                        "           old.x == expected) {\n"
                        "    }\n"
                        "    return old.x;\n"
                        "}\n");
}

static void msl_put_texel_atomic(Printer *printer, const Expression *expression,
                                 const Instruction *texel) {
    const Type *texture = printed_type(printer, texel->operands[0]);
    uint32_t place_count = texture->image.shape & SHAPE_ARRAYED ? 2 : 1;
    msl_require(printer, MSL_TEXTURE_ATOMICS);
    if (is_float(texture->scalar))
        refuse_feature(printer, "atomic operations on images of floats");
    if (expression->op == OP_ATOMIC_COMPARE_EXCHANGE) {
        put(printer, msl_texel_compare_exchange_helper(printer));
        put(printer, "(");
        put_value(printer, texel->operands[0], PRECEDENCE_ARGUMENT);
        put_pattern(printer, ", $4, $5, ", expression);
        put_arguments(printer, texel->operands + 1, place_count);
        put(printer, ")");
        return;
    }
    put_value(printer, texel->operands[0], PRECEDENCE_POSTFIX);
    put(printer, ".atomic_");
    put(printer, MSL_ATOMIC_NAMES[expression->op - OP_ATOMIC_LOAD]);
    put(printer, "(");
    put_arguments(printer, texel->operands + 1, place_count);
    if (expression->op != OP_ATOMIC_LOAD)
        put_pattern(printer, ", $D4($3)", expression);
    put(printer, expression->op == OP_ATOMIC_STORE ? ")" : ").x");
}

static bool msl_is_in_threadgroup(const Printer *printer, Value place) {
    return space_of_place(printer->module, printer->function, place) == SPACE_WORKGROUP;
}

// A plain scalar is seen as an atomic. A vector's component has no address of its own.
static void msl_put_atomic_pointer(Printer *printer, Value place) {
    const Type *type = printed_type(printer, place);
    if (type->kind == TYPE_ATOMIC) {
        put(printer, "&");
        put_value(printer, place, PRECEDENCE_UNARY);
        return;
    }
    const Instruction *part = msl_instruction(printer, place);
    bool is_component =
        part->op == OP_ELEMENT && printed_type(printer, part->operands[0])->kind == TYPE_VECTOR;
    put(printer, msl_is_in_threadgroup(printer, place) ? "(threadgroup " : "(device ");
    put_type(printer, atomic_type(printer->module, type->scalar));
    put(printer, "*)&");
    put_value(printer, is_component ? part->operands[0] : place, PRECEDENCE_UNARY);
    if (is_component) {
        put(printer, " + ");
        put_value(printer, part->operands[1], PRECEDENCE_PRODUCT);
    }
}

void msl_put_atomic(Printer *printer, const Expression *expression) {
    Op op = expression->op;
    Value place = expression->operands[0];
    if (msl_instruction(printer, place)->op == OP_TEXEL) {
        msl_put_texel_atomic(printer, expression, msl_instruction(printer, place));
        return;
    }
    if (is_float(printed_type(printer, place)->scalar) &&
        (op == OP_ATOMIC_MIN || op == OP_ATOMIC_MAX || msl_is_in_threadgroup(printer, place)))
        refuse_feature(printer, "atomic floats in threadgroups, or atomic extremes of floats");
    if (op == OP_ATOMIC_COMPARE_EXCHANGE) {
        put(printer, msl_compare_exchange_helper(printer));
        put(printer, "(");
    } else {
        put(printer, "atomic_");
        put(printer, MSL_ATOMIC_NAMES[op - OP_ATOMIC_LOAD]);
        put(printer, "_explicit(");
    }
    msl_put_atomic_pointer(printer, place);
    put_pattern(printer,
                op == OP_ATOMIC_COMPARE_EXCHANGE ? ", $4, $5)"
                : op == OP_ATOMIC_LOAD           ? ", memory_order_relaxed)"
                                                 : ", $3, memory_order_relaxed)",
                expression);
}

// Barriers

static void msl_put_memory_flags(Printer *printer, int64_t semantics) {
    static const struct {
        uint16_t bit;
        char name[16];
    } flags[] = {{SEMANTICS_BUFFERS, "mem_device"},
                 {SEMANTICS_SHARED, "mem_threadgroup"},
                 {SEMANTICS_IMAGES, "mem_texture"}};
    bool is_first = true;
    for (uint32_t i = 0; i < COUNT_OF(flags); i++) {
        if (!(semantics & flags[i].bit))
            continue;
        put(printer, is_first ? "mem_flags::" : " | mem_flags::");
        put(printer, flags[i].name);
        is_first = false;
    }
    put(printer, is_first ? "mem_flags::mem_none" : "");
}

void msl_put_barrier(Printer *printer, const Expression *expression) {
    const Module *module = printer->module;
    int64_t scope = integer_of(module, expression->operands[0]);
    int64_t semantics = integer_of(module, expression->operands[expression->count - 1]);
    if (expression->op == OP_CONTROL_BARRIER) {
        put(printer, scope == SCOPE_SUBGROUP ? "simdgroup_barrier(" : "threadgroup_barrier(");
        msl_put_memory_flags(printer, semantics);
        put(printer, ")");
        return;
    }
    bool is_local =
        scope == SCOPE_WORKGROUP || !(semantics & (SEMANTICS_BUFFERS | SEMANTICS_IMAGES));
    msl_require(printer, MSL_FENCES);
    put(printer, "atomic_thread_fence(");
    msl_put_memory_flags(printer, semantics);
    put(printer, ", memory_order_seq_cst, thread_scope_");
    put(printer, scope == SCOPE_SUBGROUP ? "simdgroup)" : is_local ? "threadgroup)" : "device)");
}

// SIMD-groups

typedef struct MslLaneFunction {
    uint16_t op;
    char name[22];
    const char *combination; // of `total` and `other`, in a reduction
} MslLaneFunction;

static const MslLaneFunction MSL_LANE_FUNCTIONS[] = {
    {OP_SUBGROUP_BROADCAST_FIRST, "simd_broadcast_first", NULL},
    {OP_SUBGROUP_BROADCAST, "simd_broadcast", NULL},
    {OP_SUBGROUP_SHUFFLE, "simd_shuffle", NULL},
    {OP_SUBGROUP_SHUFFLE_XOR, "simd_shuffle_xor", NULL},
    {OP_SUBGROUP_SHUFFLE_UP, "simd_shuffle_up", NULL},
    {OP_SUBGROUP_SHUFFLE_DOWN, "simd_shuffle_down", NULL},
    {OP_QUAD_BROADCAST, "quad_broadcast", NULL},
    {OP_QUAD_SWAP, "quad_shuffle_xor", NULL},
    {OP_SUBGROUP_ADD, "sum", "total + other"},
    {OP_SUBGROUP_MULTIPLY, "product", "total * other"},
    {OP_SUBGROUP_MIN, "min", "min(total, other)"},
    {OP_SUBGROUP_MAX, "max", "max(total, other)"},
    {OP_SUBGROUP_AND, "and", "total & other"},
    {OP_SUBGROUP_OR, "or", "total | other"},
    {OP_SUBGROUP_XOR, "xor", "total ^ other"},
};

// Every lane of a cluster combines the active ones in the same order.
static const char *msl_cluster_helper(Printer *printer, const MslLaneFunction *function) {
    const char *name = find_helper(printer, function, NULL);
    if (name)
        return name;
    msl_require(printer, MSL_BALLOTS);
    name = add_helper(printer, function, NULL,
                      format_string(printer->arena, "cluster_%s", function->name));
    Interruption interruption = begin_part(printer);
    put(printer, "template <typename T>\nstatic T ");
    put(printer, name);
    put(printer,
        "(T value, uint size, uint lane) {\n"
        "    const uint first = lane & ~(size - 1u);\n"
        "    const ulong active = simd_vote::vote_t(simd_active_threads_mask()) >> first;\n"
        "    T total = value;\n"
        "    for (uint i = 0u; i < size; i++) {\n"
        "        const T other = simd_shuffle(value, first + i);\n"
        "        if (active >> i & 1u) {\n"
        "            total = i == ctz(active) ? other : T(");
    put(printer, function->combination);
    put(printer, ");\n"
                 "        }\n"
                 "    }\n"
                 "    return total;\n"
                 "}\n");
    end_part(printer, interruption, PART_HELPERS);
    return name;
}

static void msl_put_lane_function(Printer *printer, const Expression *expression,
                                  const MslLaneFunction *function) {
    static const char prefixes[][24] = {[SCAN_REDUCE] = "simd_",
                                        [SCAN_INCLUSIVE] = "simd_prefix_inclusive_",
                                        [SCAN_EXCLUSIVE] = "simd_prefix_exclusive_",
                                        [SCAN_CLUSTERED] = "quad_"};
    Scan scan = expression->immediate;
    if (expression->count == 3) {
        put(printer, msl_cluster_helper(printer, function));
        return;
    }
    if (expression->op > OP_SUBGROUP_MULTIPLY && (scan == SCAN_INCLUSIVE || scan == SCAN_EXCLUSIVE))
        refuse_feature(printer, "subgroup scans other than sums and products");
    put(printer, function->combination ? prefixes[scan] : "");
    put(printer, function->name);
}

void msl_put_subgroup_operation(Printer *printer, const Expression *expression) {
    const MslLaneFunction *function = MSL_LANE_FUNCTIONS;
    while (function->op != expression->op)
        function++;
    Scalar scalar = expression->type->scalar;
    if (scalar_in(scalar, SCALARS_64_BIT | SCALARS_WITHOUT_ARITHMETIC))
        refuse_feature(printer, "subgroup operations on 64 bits or on bfloat16");
    // These functions take no bools, and what the helper adds up must wrap.
    bool wraps = expression->count == 3 && expression->op <= OP_SUBGROUP_MULTIPLY &&
                 is_integer(scalar) && scalar != SCALAR_U32;
    bool is_cast = scalar == SCALAR_BOOL || wraps;
    if (is_cast)
        put_pattern(printer, "$T(", expression);
    msl_put_lane_function(printer, expression, function);
    put(printer, "(");
    if (is_cast)
        put_type(printer, with_scalar(expression->type, SCALAR_U32));
    put_pattern(printer, is_cast ? "($0)" : "$0", expression);
    if (expression->op == OP_QUAD_SWAP)
        put_numbered(printer, ", ", expression->immediate + 1, "");
    else if (expression->count == 3)
        put_pattern(printer, ", $1, $2", expression);
    else if (!function->combination && expression->count == 2)
        put_pattern(printer, ", $1", expression);
    put(printer, is_cast ? "))" : ")");
}
