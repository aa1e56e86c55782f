// GLSL's atomics, barriers and subgroup operations.

#include "back/glsl/glsl.h"

enum {
    GLSL_ALL_STORAGE = SEMANTICS_BUFFERS | SEMANTICS_SHARED | SEMANTICS_IMAGES,
    GLSL_STORAGE_MASK = GLSL_ALL_STORAGE | SEMANTICS_OUTPUTS,
};

static uint32_t glsl_number_at(const Printer *printer, const Expression *expression,
                               uint32_t index) {
    return (uint32_t)integer_of(printer->module, expression->operands[index]);
}

// Scopes and semantics, as GL_KHR_memory_scope_semantics names them

static void put_glsl_scope(Printer *printer, uint32_t scope) {
    static const char names[][14] = {"Device",     "Device",      "Workgroup",    "Subgroup",
                                     "Invocation", "QueueFamily", "ShaderCallEXT"};
    glsl_require(printer, FEATURE_MEMORY_SCOPES);
    if (scope == SCOPE_DEFAULT && printer->module->has_scoped_memory_model)
        scope = SCOPE_QUEUE_FAMILY;
    put(printer, "gl_Scope");
    put(printer, names[scope]);
}

static void put_glsl_semantics_set(Printer *printer, uint32_t bits, const char *none) {
    static const char names[16][28] = {
        [1] = "SemanticsAcquire",        [2] = "SemanticsRelease",
        [3] = "SemanticsAcquireRelease", [6] = "StorageSemanticsBuffer",
        [8] = "StorageSemanticsShared",  [11] = "StorageSemanticsImage",
        [12] = "StorageSemanticsOutput", [13] = "SemanticsMakeAvailable",
        [14] = "SemanticsMakeVisible",   [15] = "SemanticsVolatile"};
    put(printer, bits ? ", " : none);
    for (uint32_t rest = bits; rest; rest &= rest - 1) {
        put(printer, rest == bits ? "gl_" : " | gl_");
        put(printer, names[lowest_bit(rest)]);
    }
}

static void put_glsl_semantics(Printer *printer, uint32_t semantics) {
    put_glsl_semantics_set(printer, semantics & GLSL_STORAGE_MASK, ", gl_StorageSemanticsNone");
    put_glsl_semantics_set(printer, semantics & ~(uint32_t)GLSL_STORAGE_MASK,
                           ", gl_SemanticsRelaxed");
}

// Atomics

static void require_glsl_atomic(Printer *printer, Op op, Scalar scalar, bool is_texel) {
    glsl_require(printer, is_texel ? FEATURE_IMAGE_ATOMICS : FEATURE_ATOMICS);
    if (scalar_bits(scalar) == 64 && is_integer(scalar))
        glsl_require(printer, FEATURE_ATOMIC_INT64);
    if (!is_float(scalar))
        return;
    Feature feature = float_atomic_feature(op, scalar, is_texel);
    // GL_EXT_shader_atomic_float2 builds on this one.
    if (!glsl_output(printer)->is_for_opengl && feature != FEATURE_FLOAT_TEXEL_EXCHANGE)
        glsl_require(printer, FEATURE_ATOMIC_FLOAT);
    glsl_require(printer, feature);
}

void glsl_put_atomic(Printer *printer, const Expression *expression) {
    static const char names[][10] = {"Load", "Store", "Add", "Min",      "Max",
                                     "And",  "Or",    "Xor", "Exchange", "CompSwap"};
    const Value *operands = expression->operands;
    const Instruction *place = inlined_instruction(printer, operands[0]);
    const Type *type = printed_type(printer, operands[0]);
    bool is_texel = place && place->op == OP_TEXEL;
    // The core language has no load or store, but relaxed operations that do as well.
    bool is_plain =
        type->kind == TYPE_ATOMIC || glsl_number_at(printer, expression, 1) == SCOPE_DEFAULT;
    // They have the widest scope, and so serve for any where the version has no scopes.
    is_plain |= !glsl_can_have(printer, FEATURE_MEMORY_SCOPES) && is_integer(type->scalar) &&
                glsl_number_at(printer, expression, 2) == 0;
    Op op = expression->op;
    if (is_plain && op <= OP_ATOMIC_STORE)
        op = op == OP_ATOMIC_LOAD ? OP_ATOMIC_OR : OP_ATOMIC_EXCHANGE;
    if (type->kind == TYPE_VECTOR)
        glsl_require(printer, FEATURE_ATOMIC_HALF_VECTORS);
    else
        require_glsl_atomic(printer, op, type->scalar, is_texel);
    put(printer, is_texel ? "imageAtomic" : "atomic");
    put(printer, names[op - OP_ATOMIC_LOAD]);
    put_pattern(printer,
                op == OP_ATOMIC_COMPARE_EXCHANGE ? "($0, $5, $4"
                : expression->count > 3          ? "($0, $3"
                                                 : "($0",
                expression);
    if (is_plain && expression->count == 3)
        put(printer, is_signed(type->scalar) ? ", 0" : ", 0u");
    if (!is_plain) {
        put(printer, ", ");
        put_glsl_scope(printer, glsl_number_at(printer, expression, 1));
        put_glsl_semantics(printer, glsl_number_at(printer, expression, 2));
        if (op == OP_ATOMIC_COMPARE_EXCHANGE)
            put_glsl_semantics(printer, glsl_number_at(printer, expression, 3));
    }
    put(printer, ")");
}

void glsl_put_counting(Printer *printer, const Expression *expression) {
    static const char names[][10] = {"",         "Increment", "Decrement", "Add",
                                     "Subtract", "Min",       "Max",       "And",
                                     "Or",       "Xor",       "Exchange",  "CompSwap"};
    bool needs_extension = expression->count > 1 && !glsl_has(printer, FEATURE_COUNTER_OPS);
    if (needs_extension)
        glsl_require(printer, FEATURE_COUNTER_OPS_ARB);
    put(printer, "atomicCounter");
    put(printer, names[expression->immediate]);
    put(printer, needs_extension ? "ARB" : "");
    put_call_arguments(printer, expression->operands, expression->count);
}

// Barriers

void glsl_put_barrier(Printer *printer, const Expression *expression) {
    static const struct {
        bool waits;
        uint8_t scope;
        uint16_t storage;
        uint16_t feature;
        const char *text;
    } rows[] = {
        {true, SCOPE_WORKGROUP, SEMANTICS_SHARED, FEATURE_ALWAYS, "barrier()"},
        {true, SCOPE_WORKGROUP, SEMANTICS_OUTPUTS, FEATURE_ALWAYS, "barrier()"},
        {true, SCOPE_WORKGROUP, SEMANTICS_BUFFERS, FEATURE_ALWAYS,
         "memoryBarrierBuffer();\nbarrier()"},
        {true, SCOPE_WORKGROUP, SEMANTICS_IMAGES, FEATURE_ALWAYS,
         "memoryBarrierImage();\nbarrier()"},
        {true, SCOPE_SUBGROUP, GLSL_ALL_STORAGE, FEATURE_SUBGROUPS, "subgroupBarrier()"},
        {false, SCOPE_DEFAULT, GLSL_ALL_STORAGE, FEATURE_MEMORY_QUALIFIERS, "memoryBarrier()"},
        {false, SCOPE_DEFAULT, SEMANTICS_BUFFERS, FEATURE_BUFFERS, "memoryBarrierBuffer()"},
        {false, SCOPE_DEFAULT, SEMANTICS_IMAGES, FEATURE_MEMORY_QUALIFIERS, "memoryBarrierImage()"},
        {false, SCOPE_DEFAULT, SEMANTICS_COUNTERS, FEATURE_COUNTER_BARRIER,
         "memoryBarrierAtomicCounter()"},
        {false, SCOPE_DEFAULT, SEMANTICS_SHARED, FEATURE_ALWAYS, "memoryBarrierShared()"},
        {false, SCOPE_WORKGROUP, GLSL_ALL_STORAGE, FEATURE_ALWAYS, "groupMemoryBarrier()"},
        {false, SCOPE_SUBGROUP, GLSL_ALL_STORAGE, FEATURE_SUBGROUPS, "subgroupMemoryBarrier()"},
        {false, SCOPE_SUBGROUP, SEMANTICS_BUFFERS, FEATURE_SUBGROUPS,
         "subgroupMemoryBarrierBuffer()"},
        {false, SCOPE_SUBGROUP, SEMANTICS_IMAGES, FEATURE_SUBGROUPS,
         "subgroupMemoryBarrierImage()"},
        {false, SCOPE_SUBGROUP, SEMANTICS_SHARED, FEATURE_SUBGROUPS,
         "subgroupMemoryBarrierShared()"},
    };
    bool waits = expression->op == OP_CONTROL_BARRIER;
    uint32_t execution = glsl_number_at(printer, expression, 0);
    uint32_t scope = glsl_number_at(printer, expression, waits);
    uint32_t semantics = glsl_number_at(printer, expression, waits + 1u);
    for (uint32_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].waits == waits && rows[i].scope == scope && execution == scope &&
            semantics == (rows[i].storage | SEMANTICS_ACQUIRE_RELEASE)) {
            glsl_require(printer, rows[i].feature);
            put_pattern(printer, rows[i].text, expression);
            return;
        }
    }
    put(printer, waits ? "controlBarrier(" : "memoryBarrier(");
    if (waits) {
        put_glsl_scope(printer, execution);
        put(printer, ", ");
    }
    put_glsl_scope(printer, scope);
    put_glsl_semantics(printer, semantics);
    put(printer, ")");
}

void glsl_put_split_barrier(Printer *printer, const Expression *expression) {
    bool arrives = expression->op == OP_BARRIER_ARRIVE;
    uint32_t execution = glsl_number_at(printer, expression, 0);
    uint32_t scope = glsl_number_at(printer, expression, 1);
    uint32_t semantics = glsl_number_at(printer, expression, 2);
    put(printer, arrives ? "controlBarrierArrive(" : "controlBarrierWait(");
    if (execution != SCOPE_WORKGROUP || scope != SCOPE_WORKGROUP ||
        semantics != (SEMANTICS_SHARED | (arrives ? SEMANTICS_RELEASE : SEMANTICS_ACQUIRE))) {
        put_glsl_scope(printer, execution);
        put(printer, ", ");
        put_glsl_scope(printer, scope);
        put_glsl_semantics(printer, semantics);
    }
    put(printer, ")");
}

// Groups, from before subgroups

void glsl_put_group_vote(Printer *printer, const Expression *expression) {
    static const char names[][20] = {"anyInvocation", "allInvocations", "allInvocationsEqual"};
    bool is_core = glsl_has(printer, FEATURE_V460);
    glsl_require(printer, is_core ? FEATURE_V460 : FEATURE_GROUP_VOTE_ARB);
    put(printer, names[expression->op - OP_GROUP_ANY]);
    put_pattern(printer, is_core ? "($0)" : "ARB($0)", expression);
}

void glsl_put_group_scan(Printer *printer, const Expression *expression) {
    static const char names[][16] = {"addInvocations", "minInvocations", "maxInvocations"};
    static const char scans[][14] = {"", "InclusiveScan", "ExclusiveScan"};
    put(printer, names[(expression->op - OP_GROUP_ADD) % COUNT_OF(names)]);
    put(printer, scans[expression->immediate]);
    put(printer, expression->op >= OP_ACTIVE_GROUP_ADD ? "NonUniform" : "");
    put_pattern(printer, "AMD($0)", expression);
}

// Subgroups

static void put_glsl_subgroup_name(Printer *printer, const Expression *expression) {
    static const char scans[][10] = {"", "Inclusive", "Exclusive", "Clustered"};
    static const char swaps[][12] = {"Horizontal", "Vertical", "Diagonal"};
    static const char lanes[][14] = {"Broadcast",   "Shuffle",       "ShuffleXor", "ShuffleUp",
                                     "ShuffleDown", "QuadBroadcast", "QuadSwap",   "Rotate"};
    static const char reductions[][4] = {"Add", "Mul", "Min", "Max", "And", "Or", "Xor"};
    Op op = expression->op;
    if (op == OP_SUBGROUP_PARTITION) {
        put(printer, "PartitionNV");
    } else if (op >= OP_SUBGROUP_ADD && expression->immediate > SCAN_CLUSTERED) {
        glsl_require(printer, FEATURE_SUBGROUP_PARTITIONED);
        put(printer, "Partitioned");
        put(printer, scans[expression->immediate - SCAN_PARTITIONED_REDUCE]);
        put(printer, reductions[op - OP_SUBGROUP_ADD]);
        put(printer, "NV");
    } else if (op >= OP_SUBGROUP_ADD) {
        glsl_require(printer, expression->immediate == SCAN_CLUSTERED
                                  ? FEATURE_SUBGROUP_CLUSTERED
                                  : FEATURE_SUBGROUP_ARITHMETIC);
        put(printer, scans[expression->immediate]);
        put(printer, reductions[op - OP_SUBGROUP_ADD]);
    } else if (op >= OP_SUBGROUP_BROADCAST) {
        put(printer, expression->count == 3 ? "Clustered" : "");
        put(printer, lanes[op - OP_SUBGROUP_BROADCAST]);
        put(printer, op == OP_QUAD_SWAP ? swaps[expression->immediate] : "");
    } else if (op == OP_SUBGROUP_BALLOT_BIT_COUNT) {
        put(printer, "Ballot");
        put(printer, scans[expression->immediate]);
        put(printer, "BitCount");
    } else {
        put(printer, op == OP_SUBGROUP_ALL_EQUAL ? "AllEqual" : "BroadcastFirst");
    }
}

void glsl_put_subgroup_operation(Printer *printer, const Expression *expression) {
    glsl_require(printer,
                 SUBGROUP_FEATURES[printed_type(printer, expression->operands[0])->scalar]);
    put(printer, "subgroup");
    put_glsl_subgroup_name(printer, expression);
    put_call_arguments(printer, expression->operands, expression->count);
}
