// Turns calls of built-in functions into IR.

#include "front/glsl/check/extensions/extensions.h"
#include "front/glsl/check/opengl/opengl.h"

bool check_known_argument(Checker *checker, const Operand *argument, const char *what,
                          int64_t least, int64_t most) {
    if (!is_known(checker->module, argument->value)) {
        error_in(checker, argument->node, CODE_NOT_CONSTANT, "%s must be %s", what,
                 is_constant(argument->value) ? "known without specialization"
                                              : "a constant expression");
        return false;
    }
    const Type *type = constant_at(checker->module, argument->value)->type;
    uint64_t components[16];
    constant_components(checker->module, argument->value, components);
    for (uint32_t i = 0; i < component_count(type); i++) {
        int64_t number = (int64_t)components[i];
        if (number < least || number > most) {
            error_in(checker, argument->node, CODE_ARGUMENT,
                     "%s must be from %lld to %lld, not %lld", what, (long long)least,
                     (long long)most, (long long)number);
            return false;
        }
    }
    return true;
}

bool check_is_unconditional(Checker *checker, const BuiltInCall *call) {
    if (checker->routine == checker->main && checker->branch_depth == 0 && !checker->has_returned)
        return true;
    error_about(checker, call->name, CODE_CONTROL_FLOW,
                "must stand in 'main' here, outside all control flow and before any 'return'");
    return false;
}

bool check_argument_count(Checker *checker, const BuiltInCall *call, uint32_t least,
                          uint32_t most) {
    if (call->count >= least && call->count <= most)
        return true;
    error_at(checker, call->name, CODE_NO_OVERLOAD, "'%s' takes %s%u arguments here, not %u",
             text_at(checker, call->name),
             least == most         ? ""
             : call->count < least ? "at least "
                                   : "at most ",
             call->count < least ? least : most, call->count);
    return false;
}

bool check_argument_kind(Checker *checker, Operand *argument, TypeKind kind, const char *wanted) {
    if (argument->type->kind != kind) {
        error_in(checker, argument->node, CODE_ARGUMENT, "this argument must be %s, not '%s'",
                 wanted, type_name(checker, argument->type));
        return false;
    }
    load(checker, argument);
    return !is_faulty(argument);
}

// Most results are as precise as their most precise argument. Bit patterns and sizes are exact.
static Precision result_precision(const BuiltInCall *call) {
    Op op = call->function->op;
    bool follows_arguments = OPS[op].properties & BY_COMPONENT ||
                             OPS[op].evaluator == EVALUATOR_ALGEBRA ||
                             (op >= OP_DPDX && op <= OP_INTERPOLATE_AT_OFFSET);
    if (!follows_arguments || op == OP_BIT_REVERSE || op == OP_LDEXP)
        return PRECISION_HIGH;
    uint32_t precision = PRECISION_NONE;
    for (uint32_t i = 0; i < call->count; i++)
        precision = max_u32(precision, call->arguments[i].precision);
    return (Precision)precision;
}

Operand finish_call(Checker *checker, const BuiltInCall *call, const Value *operands,
                    uint32_t count) {
    const BuiltInFunction *function = call->function;
    Value value =
        build(&checker->builder, function->op, call->result, function->immediate, operands, count);
    Operand result = make_operand(checker, value, call->node, result_precision(call));
    for (uint32_t i = 0; i < call->count; i++)
        result.flags |= call->arguments[i].flags & IS_NONUNIFORM;
    return result;
}

// Checks an argument for its role, and gives it the value that the IR wants. False after an error.
static bool apply_role(Checker *checker, const BuiltInCall *call, Operand *argument, Role role) {
    Module *module = checker->module;
    switch (role) {
    case ROLE_CONSTANT:
        return check_known_argument(checker, argument, "this argument", 0, INT32_MAX);
    case ROLE_SCOPE:
        return check_known_argument(checker, argument, "the scope", SCOPE_DEVICE,
                                    SCOPE_SHADER_CALL);
    case ROLE_CLUSTER:
        if (is_constant(argument->value) &&
            (is_specialized(module, argument->value) ||
             is_power_of_two((uint64_t)integer_of(module, argument->value))))
            return true;
        error_in(checker, argument->node, CODE_ARGUMENT,
                 "the cluster's size must be a constant power of two");
        return false;
    case ROLE_COMMITTED:
        argument->value = build_convert(&checker->builder, argument->value, SCALAR_I32);
        return check_known_argument(checker, argument, "whether it is committed", 0, 1);
    case ROLE_PAYLOAD:
    case ROLE_CALLABLE:
    case ROLE_ATTRIBUTES:
    case ROLE_NV_ATTRIBUTES:
        argument->value = variable_at_location(checker, call, argument, role);
        return argument->value != 0;
    default:
        return true;
    }
}

// Fills in the arguments that are not outputs, and returns how many there are.
static uint32_t gather_inputs(Checker *checker, const BuiltInCall *call, Value *operands) {
    bool spreads = OPS[call->function->op].properties & BY_COMPONENT;
    uint32_t count = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        Value value = call->arguments[i].value;
        if (call->patterns[i].passing != PASS_OUT && call->patterns[i].role != ROLE_HINT)
            operands[count++] =
                spreads ? build_splat(&checker->builder, value, call->result) : value;
    }
    for (uint32_t i = 0; i < call->count; i++) {
        if (call->patterns[i].role == ROLE_HINT)
            operands[count++] = call->arguments[i].value;
    }
    return count;
}

// The operation gives a pair. Its second part goes to the first output, and its first is returned
// or else goes to the other output.
static Operand lower_pair(Checker *checker, BuiltInCall *call, Value *operands, uint32_t count) {
    Builder *builder = &checker->builder;
    const Type *first = call->arguments[0].type;
    bool returns = call->result != VOID_TYPE;
    const Type *second = call->function->op == OP_FREXP ? with_scalar(first, SCALAR_I32) : first;
    call->result = pair_type(checker->module, first, second);
    // With an output, the call is no constant expression, even on constants.
    if (is_constant(operands[0]) && returns)
        operands[0] = build_unary(builder, OP_COPY, first, operands[0]);
    Value pair = finish_call(checker, call, operands, count).value;
    write_output(checker, &call->arguments[count], build_extract(builder, pair, 1));
    Value low = build_extract(builder, pair, 0);
    if (returns)
        return make_operand(checker, low, call->node, PRECISION_HIGH);
    write_output(checker, &call->arguments[count + 1], low);
    return (Operand){.type = VOID_TYPE, .node = call->node};
}

static Operand lower_interpolation(Checker *checker, BuiltInCall *call, const Value *operands,
                                   uint32_t count) {
    const Operand *input = &call->arguments[0];
    if (!(input->flags & IS_PLACE) || input->space != SPACE_INPUT)
        return error_in(checker, input->node, CODE_ARGUMENT,
                        "only an input of the shader can be interpolated");
    if (call->function->op == OP_INTERPOLATE_AT_VERTEX &&
        !check_explicit_interpolation(checker, call))
        return faulty(call->node);
    if (checker->language.is_es && node_at(checker, input->node)->kind == NODE_FIELD)
        return error_in(checker, input->node, CODE_ARGUMENT,
                        "in GLSL ES, a component or a member cannot be interpolated by itself");
    if (input->flags & IS_SWIZZLED && under(checker, UNDER_GL_DRIVER) &&
        !require(checker, FEATURE_SWIZZLED_INTERPOLANT, call->name, "interpolating a swizzle"))
        return faulty(call->node);
    if (input->type->scalar == SCALAR_F64 &&
        call->function->op != OP_INTERPOLATE_AT_VERTEX) { // it is flat
        Operand value = *input;
        load(checker, &value);
        return make_operand(checker, value.value, call->node, value.precision);
    }
    if (!(input->flags & IS_SWIZZLED))
        return finish_call(checker, call, operands, count);
    call->result = type_of(&checker->builder, input->value);
    Operand whole = finish_call(checker, call, operands, count);
    Value value = build_swizzle(&checker->builder, whole.value, input->swizzle, input->type->rows);
    return make_operand(checker, value, call->node, whole.precision);
}

static bool check_interlock(Checker *checker, const BuiltInCall *call) {
    uint32_t turn = call->function->op == OP_END_INTERLOCK;
    if (checker->interlock_calls++ == turn)
        return check_is_unconditional(checker, call);
    error_at(checker, call->name, CODE_CONTROL_FLOW,
             "the interlock must be begun once, and then ended once");
    return false;
}

static bool check_subgroup_type(Checker *checker, const BuiltInCall *call) {
    Op op = call->function->op;
    if ((op == OP_SUBGROUP_BROADCAST || op == OP_QUAD_BROADCAST) && under(checker, UNDER_OPENGL) &&
        !is_constant(call->arguments[1].value))
        error_in(checker, call->arguments[1].node, CODE_NOT_CONSTANT,
                 "in OpenGL, the invocation must be a constant expression");
    return require(checker, SUBGROUP_FEATURES[call->arguments[0].type->scalar], call->name,
                   "a subgroup operation on this type");
}

static Operand lower_call(Checker *checker, BuiltInCall *call) {
    Value operands[MOST_PATTERN_PARAMETERS];
    operands[0] = 0;
    uint32_t count = gather_inputs(checker, call, operands);
    // A constant's derivative is a constant.
    if (is_constant(operands[0]) && call->function->op >= OP_DPDX &&
        call->function->op <= OP_FWIDTH && under(checker, UNDER_OPENGL) && !checker->language.is_es)
        return make_operand(checker, constant_zero(checker->module, call->result), call->node,
                            PRECISION_NONE);
    switch (call->function->lowering) {
    case LOWER_PAIR:
        return lower_pair(checker, call, operands, count);
    case LOWER_OUTPUT:
        call->result = call->arguments[count].type;
        store(checker, &call->arguments[count], finish_call(checker, call, operands, count).value);
        return (Operand){.type = VOID_TYPE, .node = call->node};
    case LOWER_TEXEL:
        return lower_texel_call(checker, call);
    case LOWER_ATOMIC:
        return lower_atomic_call(checker, call);
    case LOWER_BARRIER:
        return lower_barrier_call(checker, call);
    case LOWER_INTERPOLATION:
        return lower_interpolation(checker, call, operands, count);
    case LOWER_SIZED_BITS:
        return lower_sized_bits(checker, call);
    case LOWER_TRINARY:
        return lower_trinary(checker, call);
    case LOWER_VENDOR:
        return lower_vendor_call(checker, call, operands, count);
    case LOWER_INTERLOCK:
        check_interlock(checker, call);
        break;
    case LOWER_SUBGROUP:
        check_subgroup_type(checker, call);
        break;
    case LOWER_MESH_TASKS:
        operands[count] = checker->sole_globals[SPACE_TASK_PAYLOAD];
        count += operands[count] != 0;
        break;
    case LOWER_FIXED_TRANSFORM:
        operands[count++] = load_built_in(checker, "gl_ModelViewProjectionMatrix", call->name);
        operands[count++] = load_built_in(checker, "gl_Vertex", call->name);
        break;
    case LOWER_NOISE:
        warning_at(checker, call->name, CODE_UNAVAILABLE,
                   "'%s' gives zero, as GLSL 4.40 and later define it",
                   text_at(checker, call->name));
        operands[0] = constant_zero(checker->module, call->result);
        break;
    case LOWER_DRIVER:
        needs_driver(checker, call->name,
                     format_string(checker->arena, "'%s'", text_at(checker, call->name)));
        break;
    case LOWER_YUV:
        return lower_yuv_call(checker, call);
    case LOWER_CLOCK:
        operands[count++] = constant_u32(checker->module, call->function->immediate);
        break;
    default:
        break;
    }
    return finish_call(checker, call, operands, count);
}

static bool check_is_available(Checker *checker, const BuiltInFunction *function, uint32_t token) {
    return require(checker, function->feature, token, NULL) &&
           require_stage(checker, function->stages, token);
}

static const Type *matched_type(Checker *checker, const Arguments *arguments,
                                const Pattern *pattern, const Match *match) {
    return UNLIKELY(match->sizes[0] == LONG_SIZE)
               ? long_pattern_type(checker, arguments, pattern, match)
               : pattern_type(checker->module, pattern, match);
}

Operand call_built_in(Checker *checker, const Arguments *arguments, const Match *match) {
    const BuiltInFunction *function = &BUILT_IN_FUNCTIONS[match->id];
    const Pattern *result = &BUILT_IN_PATTERNS[function->signature.patterns];
    BuiltInCall call = {
        function,         result + 1,       matched_type(checker, arguments, result, match),
        arguments->items, arguments->count, arguments->call,
        arguments->name};
    if (!check_is_available(checker, function, call.name))
        return faulty(call.node);
    if (UNLIKELY(checker->has_handles) && call.count && is_handle(call.arguments[0].type))
        call.arguments[0].traits = handle_traits(call.arguments[0].type);
    bool is_sound = true;
    for (uint32_t i = 0; i < call.count; i++) {
        const Pattern *pattern = &call.patterns[i];
        Operand *argument = &call.arguments[i];
        if (pattern->passing == PASS_OUT) {
            is_sound &= check_is_writable(checker, argument);
        } else if (pattern->passing == PASS_IN && pattern->kind == TYPE_SCALAR) {
            is_sound &=
                try_convert(checker, argument, matched_type(checker, arguments, pattern, match)) &&
                check_arithmetic(checker, argument->type, call.name) &&
                apply_role(checker, &call, argument, pattern->role);
        }
    }
    return is_sound ? lower_call(checker, &call) : faulty(call.node);
}

static Operand lower_print(Checker *checker, const BuiltInCall *call) {
    bool aborts = call->function->op == OP_ABORT;
    if (aborts)
        note_unportable_at(checker, call->name);
    if (aborts && call->count == 0) {
        Value empty = constant_string(checker->module, intern_string(checker->names, ""));
        return finish_call(checker, call, &empty, 1);
    }
    if (!check_argument_count(checker, call, 1, UINT8_MAX) ||
        !check_argument_kind(checker, &call->arguments[0], TYPE_STRING, "a string"))
        return faulty(call->node);
    Value operands[UINT8_MAX];
    for (uint32_t i = 0; i < call->count; i++) {
        const Operand *argument = &call->arguments[i];
        if (i > 0 && !is_scalar_or_vector(argument->type) &&
            (aborts || argument->type->kind != TYPE_POINTER))
            return error_in(checker, argument->node, CODE_ARGUMENT,
                            "only scalars and vectors can be printed");
        operands[i] = argument->value;
    }
    return finish_call(checker, call, operands, call->count);
}

Operand call_variadic_built_in(Checker *checker, const Arguments *arguments,
                               const BuiltInFunction *function) {
    BuiltInCall call = {
        function,        NULL,           VOID_TYPE, arguments->items, arguments->count,
        arguments->call, arguments->name};
    if (!check_is_available(checker, function, call.name))
        return faulty(call.node);
    if (function->lowering == LOWER_PRINT)
        return lower_print(checker, &call);
    if (function->lowering == LOWER_SATURATION)
        return lower_saturation(checker, &call);
    if (function->lowering == LOWER_LONG_PACKING)
        return lower_long_packing(checker, &call);
    bool is_tensor = function->lowering >= LOWER_TENSOR_CREATE;
    return is_tensor ? lower_tensor_call(checker, &call) : lower_cooperative_call(checker, &call);
}
