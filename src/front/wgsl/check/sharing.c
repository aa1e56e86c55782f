// The built-in functions by which invocations work together: atomics, barriers and subgroups.

#include "front/wgsl/check/checker.h"

void wgsl_build_barrier(WgslChecker *checker, uint32_t semantics) {
    Value scope = constant_u32(checker->module, SCOPE_WORKGROUP);
    Value order = constant_u32(checker->module, semantics | SEMANTICS_ACQUIRE_RELEASE);
    build(&checker->builder, OP_CONTROL_BARRIER, VOID_TYPE, 0, (Value[]){scope, scope, order}, 3);
}

Value wgsl_build_atomic(WgslChecker *checker, Op op, Value place, Space space, const Value *values,
                        uint32_t count) {
    Value relaxed = constant_u32(checker->module, 0);
    Value scope =
        constant_u32(checker->module, space == SPACE_WORKGROUP ? SCOPE_WORKGROUP : SCOPE_DEFAULT);
    Value operands[6] = {place, scope, relaxed, relaxed};
    uint32_t first = op == OP_ATOMIC_COMPARE_EXCHANGE ? 4 : 3;
    for (uint32_t i = 0; i < count; i++)
        operands[first + i] = values[i];
    const Type *type =
        op == OP_ATOMIC_STORE ? VOID_TYPE : scalar_type(type_of(&checker->builder, place)->scalar);
    return build(&checker->builder, op, type, 0, operands, first + count);
}

static Value lower_wgsl_atomic(WgslChecker *checker, WgslCall *call) {
    Builder *builder = &checker->builder;
    const WgslOperand *pointer = &call->arguments[0];
    Op op = call->function->op;
    wgsl_note_access(checker, pointer->root,
                     op == OP_ATOMIC_LOAD    ? ACCESS_READ
                     : op == OP_ATOMIC_STORE ? ACCESS_WRITE
                                             : ACCESS_READ_WRITE);
    bool is_expanded =
        op == OP_ATOMIC_COMPARE_EXCHANGE || call->function->lowering == WGSL_LOWER_ATOMIC_SUBTRACT;
    const Type *scalar = call->result;
    if (op == OP_ATOMIC_COMPARE_EXCHANGE)
        call->result = wgsl_result_type(checker, op, scalar);
    if (is_expanded && wgsl_stays_native(checker, call))
        return wgsl_lower_natively(checker, call, OP_NATIVE_WRITE);
    // The IR has the new value before the one to compare with.
    Value values[2] = {call->arguments[call->count - 1].value,
                       call->count == 3 ? call->arguments[1].value : 0};
    if (call->function->lowering == WGSL_LOWER_ATOMIC_SUBTRACT)
        values[0] = build_unary(builder, OP_NEGATE, scalar, values[0]);
    Value old = wgsl_build_atomic(checker, op, pointer->value, wgsl_pointer_space(pointer->type),
                                  values, min_u32(call->count - 1, COUNT_OF(values)));
    if (op != OP_ATOMIC_COMPARE_EXCHANGE)
        return old;
    return build_binary(builder, OP_CONSTRUCT, call->result, old,
                        build_binary(builder, OP_EQUAL, BOOL_TYPE, old, values[1]));
}

static Value lower_uniform_load(WgslChecker *checker, WgslCall *call) {
    if (!wgsl_has_arguments(checker, call, 1))
        return wgsl_refuse(call);
    const WgslOperand *pointer = &call->arguments[0];
    bool is_shared =
        pointer->type->kind == TYPE_PLACE && wgsl_pointer_space(pointer->type) == SPACE_WORKGROUP;
    const Type *type = is_shared ? pointer->type->element : ERROR_TYPE;
    if (type->kind != TYPE_ATOMIC && !wgsl_is_constructible(type)) {
        wgsl_error(checker, call->node, CODE_NO_OVERLOAD,
                   "'workgroupUniformLoad' takes a pointer to a value or an atomic in 'workgroup', "
                   "not '%s'",
                   wgsl_type_name(checker, pointer->type));
        return wgsl_refuse(call);
    }
    wgsl_note_access(checker, pointer->root, ACCESS_READ);
    wgsl_build_barrier(checker, SEMANTICS_SHARED);
    Value value =
        type->kind == TYPE_ATOMIC
            ? wgsl_build_atomic(checker, OP_ATOMIC_LOAD, pointer->value, SPACE_WORKGROUP, NULL, 0)
            : build_load(&checker->builder, pointer->value);
    instruction_at(&checker->builder, value)->immediate = LOAD_IS_UNIFORM;
    wgsl_build_barrier(checker, SEMANTICS_SHARED);
    call->result = type_of(&checker->builder, value);
    return value;
}

// A function whose second argument picks another invocation.
static Value lower_lane(WgslChecker *checker, WgslCall *call) {
    WgslOperand *lane = &call->arguments[1];
    Op op = call->function->op;
    bool is_broadcast = op == OP_SUBGROUP_BROADCAST || op == OP_QUAD_BROADCAST;
    if (is_broadcast && !wgsl_require_phase(checker, lane, PHASE_CONST, "the id to broadcast from"))
        return wgsl_refuse(call);
    wgsl_check_range(checker, lane, 0, op == OP_QUAD_BROADCAST ? 3 : 127, "this argument");
    lane->value = build_convert(&checker->builder, lane->value, SCALAR_U32);
    return wgsl_lower_plainly(checker, call);
}

Value wgsl_lower_sharing(WgslChecker *checker, WgslCall *call) {
    switch (call->function->lowering) {
    case WGSL_LOWER_BARRIER:
        wgsl_build_barrier(checker, call->function->immediate);
        return 0;
    case WGSL_LOWER_UNIFORM_LOAD:
        return lower_uniform_load(checker, call);
    case WGSL_LOWER_LANE:
        return lower_lane(checker, call);
    default:
        return lower_wgsl_atomic(checker, call);
    }
}
