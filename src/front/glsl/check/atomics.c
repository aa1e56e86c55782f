// Atomic operations and barriers.

#include "front/glsl/check/opengl/opengl.h"

enum {
    SEMANTICS_ORDERING = SEMANTICS_ACQUIRE | SEMANTICS_RELEASE | SEMANTICS_ACQUIRE_RELEASE,
    SEMANTICS_STORAGE = SEMANTICS_BUFFERS | SEMANTICS_SHARED | SEMANTICS_IMAGES | SEMANTICS_OUTPUTS,
    SEMANTICS_SCOPED = SEMANTICS_MAKE_AVAILABLE | SEMANTICS_MAKE_VISIBLE | SEMANTICS_VOLATILE,
};

// Why storage semantics and semantics can't go together on an operation, or NULL.
static const char *semantics_fault(Op op, uint32_t storage, uint32_t semantics) {
    uint32_t ordering = semantics & SEMANTICS_ORDERING;
    bool is_barrier = op >= OP_CONTROL_BARRIER;
    if (storage & ~(uint32_t)SEMANTICS_STORAGE ||
        semantics & ~(uint32_t)(SEMANTICS_ORDERING | SEMANTICS_SCOPED))
        return "are not made of the 'gl_StorageSemantics' and then the 'gl_Semantics' constants";
    if (ordering && !is_power_of_two(ordering))
        return "may have only one of acquire, release and acquire-release";
    if (op == OP_ATOMIC_LOAD && ordering > SEMANTICS_ACQUIRE)
        return "cannot release on a load, or where a comparison fails";
    if (op == OP_ATOMIC_STORE && ordering && ordering != SEMANTICS_RELEASE)
        return "cannot acquire on a store";
    if (op == OP_BARRIER_ARRIVE && ordering & ~(uint32_t)SEMANTICS_RELEASE)
        return "can only release on arriving";
    if (op == OP_BARRIER_WAIT && ordering > SEMANTICS_ACQUIRE)
        return "can only acquire on waiting";
    if (ordering ? !storage : op == OP_MEMORY_BARRIER || (is_barrier && storage))
        return "need both an ordering and some storage to order";
    if (semantics & SEMANTICS_MAKE_AVAILABLE && ordering < SEMANTICS_RELEASE)
        return "must release to make anything available";
    if (semantics & SEMANTICS_MAKE_VISIBLE && !(ordering & ~(uint32_t)SEMANTICS_RELEASE))
        return "must acquire to make anything visible";
    return is_barrier && semantics & SEMANTICS_VOLATILE ? "cannot be volatile on a barrier" : NULL;
}

// Joins the two arguments that give the storage and the semantics.
static Value read_semantics(Checker *checker, Op op, Value scope, const Operand *arguments) {
    uint32_t storage = (uint32_t)integer_of(checker->module, arguments[0].value);
    uint32_t semantics = (uint32_t)integer_of(checker->module, arguments[1].value);
    const char *fault = semantics_fault(op, storage, semantics);
    if (semantics && integer_of(checker->module, scope) == SCOPE_INVOCATION)
        fault = "must be relaxed at the scope of one invocation";
    if (fault)
        error_in(checker, arguments[1].node, CODE_ARGUMENT, "these semantics %s", fault);
    if (!(semantics & SEMANTICS_ORDERING)) // with nothing ordered, the storage says nothing
        storage = 0;
    if (semantics & SEMANTICS_SCOPED || storage & SEMANTICS_OUTPUTS)
        checker->module->has_scoped_memory_model = true;
    return constant_u32(checker->module, storage | semantics);
}

// A comparison that fails may not ask for more than one that succeeds.
static void check_unequal_semantics(Checker *checker, const Value both[2], NodeId node) {
    uint32_t equal = (uint32_t)integer_of(checker->module, both[0]);
    uint32_t unequal = (uint32_t)integer_of(checker->module, both[1]);
    if (equal & SEMANTICS_ACQUIRE_RELEASE)
        equal |= SEMANTICS_ACQUIRE;
    if ((equal ^ unequal) & SEMANTICS_VOLATILE)
        error_in(checker, node, CODE_ARGUMENT, "both semantics must be volatile, or neither");
    else if (unequal & ~equal & (SEMANTICS_ACQUIRE | SEMANTICS_MAKE_VISIBLE | SEMANTICS_STORAGE))
        error_in(checker, node, CODE_ARGUMENT,
                 "these semantics cannot be stronger than those for when the comparison succeeds");
}

static Value read_scope(Checker *checker, const Operand *argument) {
    uint32_t scope = (uint32_t)integer_of(checker->module, argument->value);
    checker->module->has_scoped_memory_model |= scope == SCOPE_QUEUE_FAMILY;
    return constant_u32(checker->module, scope);
}

static bool check_atomic_scalar(Checker *checker, const BuiltInCall *call, Scalar scalar,
                                bool is_image) {
    Op op = call->function->op;
    if (call->result->kind == TYPE_VECTOR) // whose rows ask for their extension
        return true;
    if (is_float(scalar) && op == OP_ATOMIC_COMPARE_EXCHANGE)
        needs_driver(checker, call->name, "'atomicCompSwap' on floats");
    if (is_float(scalar))
        return require(checker, float_atomic_feature(op, scalar, is_image), call->name,
                       "this atomic operation on floats");
    return is_image || scalar_bits(scalar) == 32 ||
           require(checker, FEATURE_ATOMIC_INT64, call->name, "an atomic operation on 64 bits");
}

static bool check_atomic_target(Checker *checker, const BuiltInCall *call) {
    const Operand *target = &call->arguments[0];
    Op op = call->function->op;
    if (target->type->kind == TYPE_IMAGE) {
        Format format = target->type->image.format;
        // A parameter has no format. OpenGL's drivers go by that of the argument.
        bool takes_argument_format = format == FORMAT_UNKNOWN && target->space == SPACE_FUNCTION &&
                                     !under(checker, UNDER_VULKAN);
        if (target->type->scalar == SCALAR_F16)
            error_in(checker, target->node, CODE_ARGUMENT, "'%s' has no atomics",
                     type_name(checker, target->type));
        else if (!takes_argument_format && !format_suits_atomic(format, call->result))
            error_in(checker, target->node, CODE_ARGUMENT,
                     "for atomics, an image needs the format %s", atomic_formats(call->result));
        else if (op != OP_ATOMIC_LOAD && target->traits & TRAIT_READ_ONLY)
            error_in(checker, target->node, CODE_NOT_WRITABLE,
                     "the image cannot be written, as it is 'readonly'");
        else
            return op == OP_ATOMIC_STORE || check_is_readable(checker, target);
        return false;
    }
    uint32_t shared_spaces =
        BIT(SPACE_STORAGE) | BIT(SPACE_WORKGROUP) | BIT(SPACE_PHYSICAL) | BIT(SPACE_TASK_PAYLOAD);
    if (!(target->flags & IS_PLACE) || !(shared_spaces >> target->space & 1)) {
        error_in(checker, target->node, CODE_ARGUMENT,
                 "atomics work only on 'buffer' and 'shared' variables");
        return false;
    }
    if (target->flags & IS_SWIZZLED) {
        error_in(checker, target->node, CODE_ARGUMENT, "atomics cannot work on a swizzle");
        return false;
    }
    return op == OP_ATOMIC_LOAD || check_is_writable(checker, target);
}

// The arguments are: memory, or image, coordinate, [sample]; [comparand]; [value];
// and perhaps a scope, and two for semantics, and two more for when a comparison fails.
Operand lower_atomic_call(Checker *checker, const BuiltInCall *call) {
    Module *module = checker->module;
    const Operand *next = call->arguments;
    const Type *target = next->type;
    bool is_image = target->kind == TYPE_IMAGE;
    if (!check_atomic_target(checker, call) ||
        !check_atomic_scalar(checker, call, target->scalar, is_image))
        return faulty(call->node);
    Value place = next++->value;
    if (is_image) {
        Value texel[3] = {place, next++->value};
        texel[2] =
            target->image.shape & SHAPE_MULTISAMPLED ? next++->value : constant_u32(module, 0);
        const Type *held = call->result->rows ? call->result : scalar_type(target->scalar);
        place = build(&checker->builder, OP_TEXEL, held, 0, texel, 3);
    }

    Op op = call->function->op;
    bool compares = op == OP_ATOMIC_COMPARE_EXCHANGE;
    Value comparand = compares ? next++->value : 0;
    Value value = op != OP_ATOMIC_LOAD ? next++->value : 0;
    bool is_explicit = next < call->arguments + call->count;
    Value relaxed = constant_u32(module, 0);
    Value scope = is_explicit ? read_scope(checker, next) : constant_u32(module, SCOPE_DEFAULT);
    Value operands[6] = {place, scope,
                         is_explicit ? read_semantics(checker, op, scope, next + 1) : relaxed};
    uint32_t count = 3;
    if (compares)
        operands[count++] =
            is_explicit ? read_semantics(checker, OP_ATOMIC_LOAD, scope, next + 3) : relaxed;
    if (compares && is_explicit)
        check_unequal_semantics(checker, operands + 2, next[4].node);
    if (value)
        operands[count++] = value;
    if (compares)
        operands[count++] = comparand;
    return finish_call(checker, call, operands, count);
}

static void check_execution_scope(Checker *checker, const Operand *argument) {
    int64_t scope = integer_of(checker->module, argument->value);
    if (scope != SCOPE_WORKGROUP && scope != SCOPE_SUBGROUP)
        error_in(checker, argument->node, CODE_ARGUMENT,
                 "only a workgroup or a subgroup can wait at a barrier");
    else if (scope == SCOPE_WORKGROUP && !in_stage(checker, WORKGROUP_STAGES | TESC))
        error_in(checker, argument->node, CODE_ARGUMENT, "a %s shader has no workgroup",
                 stage_long_name(checker->stage));
}

Operand lower_barrier_call(Checker *checker, const BuiltInCall *call) {
    Module *module = checker->module;
    Op op = call->function->op;
    uint32_t scope_count = op == OP_MEMORY_BARRIER ? 1 : 2;
    uint32_t ordering = op == OP_BARRIER_ARRIVE ? SEMANTICS_RELEASE
                        : op == OP_BARRIER_WAIT ? SEMANTICS_ACQUIRE
                                                : SEMANTICS_ACQUIRE_RELEASE;
    if (ordering != SEMANTICS_ACQUIRE_RELEASE)
        note_unportable_at(checker, call->name);
    Value operands[3];
    if (call->count) {
        for (uint32_t i = 0; i < scope_count; i++)
            operands[i] = read_scope(checker, &call->arguments[i]);
        operands[scope_count] =
            read_semantics(checker, op, operands[scope_count - 1], &call->arguments[scope_count]);
        if (op != OP_MEMORY_BARRIER)
            check_execution_scope(checker, call->arguments);
    } else {
        uint32_t storage = call->function->immediate & (SEMANTICS_STORAGE | SEMANTICS_COUNTERS);
        if (storage == SEMANTICS_OUTPUTS && !check_is_unconditional(checker, call))
            return faulty(call->node);
        operands[0] = constant_u32(module, call->function->immediate >> 16);
        operands[1] = operands[0];
        operands[scope_count] = constant_u32(module, storage | ordering);
    }
    Value barrier = build(&checker->builder, op, VOID_TYPE, 0, operands, scope_count + 1);
    return make_operand(checker, barrier, call->node, PRECISION_NONE);
}
