// What all operators and built-in functions share: finding the row, and what its properties say.

#include "front/wgsl/check/checker.h"

enum {
    MOST_BUILT_IN_ARGUMENTS = 8
};

// Resolution

// The scalars that T can be. A concrete argument converts to nothing else.
static uint32_t possible_scalars(const Signature *signature, const Type *const *types,
                                 Phase phase) {
    const Pattern *parameters = WGSL_BUILT_IN_PATTERNS + signature->patterns + 1;
    for (uint32_t i = 0; i < signature->count; i++) {
        if (parameters[i].scalar == PATTERN_T && !wgsl_is_abstract(types[i]))
            return BIT(types[i]->scalar);
    }
    // Only a constant expression can be abstract.
    return phase == PHASE_CONST ? SCALARS_ALL : SCALARS_ALL & ~SCALARS_64_BIT;
}

// Gives the row, or NULL.
static const WgslBuiltInFunction *resolve_row(WgslChecker *checker, WgslRows rows,
                                              const Type *const *types, uint32_t count, Phase phase,
                                              Match *match) {
    Overloads *overloads = &checker->overloads;
    const WgslBuiltInFunction *first = &WGSL_BUILT_IN_FUNCTIONS[rows.first];
    overloads_begin(overloads, types, count);
    uint32_t contains = 0;
    for (uint32_t i = 0; i < count; i++)
        contains |= types[i]->contains;
    for (uint32_t i = 0; i < rows.count && (phase == PHASE_CONST || !(contains & SCALARS_64_BIT));
         i++) {
        if (signature_fits_exactly(overloads, &first[i].signature, WGSL_BUILT_IN_PATTERNS, match))
            return &first[i];
    }
    for (uint32_t i = 0; i < rows.count; i++) {
        const Signature *signature = &first[i].signature;
        if (signature->count == count)
            overloads_offer_signature(overloads, i, signature, WGSL_BUILT_IN_PATTERNS,
                                      possible_scalars(signature, types, phase));
    }
    return overloads_choose(overloads, match) == RESOLVED ? &first[match->id] : NULL;
}

static bool resolve_call(WgslChecker *checker, WgslCall *call, WgslRows rows, Phase phase) {
    if (call->count > MOST_BUILT_IN_ARGUMENTS)
        return false;
    const Type *types[MOST_BUILT_IN_ARGUMENTS];
    for (uint32_t i = 0; i < call->count; i++) {
        types[i] = call->arguments[i].type;
        if (types[i]->kind == TYPE_PLACE && types[i]->element->kind == TYPE_ATOMIC)
            types[i] = types[i]->element;
    }
    Match match;
    call->function = resolve_row(checker, rows, types, call->count, phase, &match);
    if (!call->function)
        return false;
    const Pattern *patterns = WGSL_BUILT_IN_PATTERNS + call->function->signature.patterns;
    call->result = pattern_type(checker->module, patterns, &match);
    call->parameters = patterns + 1;
    for (uint32_t i = 0; i < call->count; i++) {
        if (wgsl_is_abstract(types[i]))
            wgsl_change_scalar(
                checker, &call->arguments[i],
                parameter_type(checker->module, &call->parameters[i], &match, types[i])->scalar);
    }
    return true;
}

// Lowering

Value wgsl_lower_plainly(WgslChecker *checker, const WgslCall *call) {
    Op op = call->function->op;
    if (op == OP_NOP)
        return call->arguments[0].value;
    Value operands[4];
    for (uint32_t i = 0; i < call->count; i++) {
        operands[i] = call->arguments[i].value;
        if (OPS[op].properties & BY_COMPONENT &&
            call->arguments[i].type->rows != call->result->rows)
            operands[i] = build_splat(&checker->builder, operands[i], call->result);
    }
    if (checker->site_phase == PHASE_RUN_TIME)
        return build(&checker->builder, op, call->result, call->function->immediate, operands,
                     call->count);
    return wgsl_apply(checker, op, call->result, operands, call->count);
}

bool wgsl_stays_native(const WgslChecker *checker, const WgslCall *call) {
    for (uint32_t i = 0; checker->unit->options.is_for_wgsl && i < call->count; i++) {
        if (!is_constant(call->arguments[i].value))
            return true;
    }
    return false;
}

Value wgsl_lower_natively(WgslChecker *checker, const WgslCall *call, Op op) {
    Value operands[MOST_BUILT_IN_ARGUMENTS];
    for (uint32_t i = 0; i < call->count; i++)
        operands[i] = call->arguments[i].value;
    Name name = checker->tokens[wgsl_node(checker, call->node)->token].name;
    return build(&checker->builder, op, call->result, name, operands, call->count);
}

static Value lower_wgsl_call(WgslChecker *checker, WgslCall *call) {
    WgslLowering lowering = call->function->lowering;
    if (lowering == WGSL_LOWER_PLAIN)
        return wgsl_lower_plainly(checker, call);
    if (lowering == WGSL_LOWER_SWAPPED)
        return wgsl_apply_binary(checker, call->function->op, call->result,
                                 call->arguments[1].value, call->arguments[0].value);
    uint32_t expanded = BIT(WGSL_LOWER_SATURATE) | BIT(WGSL_LOWER_INTEGER_DOT) |
                        BIT(WGSL_LOWER_COUNT_ZEROS) | BIT(WGSL_LOWER_PACK_BYTES) |
                        BIT(WGSL_LOWER_UNPACK_BYTES) | BIT(WGSL_LOWER_PACKED_DOT) |
                        BIT(WGSL_LOWER_SAMPLE_INSIDE);
    if (expanded >> lowering & 1 && wgsl_stays_native(checker, call))
        return wgsl_lower_natively(checker, call, OP_NATIVE);
    if (lowering < WGSL_LOWER_INTEGER_DOT)
        return wgsl_lower_arithmetic(checker, call);
    if (lowering < WGSL_LOWER_SAMPLE)
        return wgsl_lower_bits(checker, call);
    if (lowering < WGSL_LOWER_ATOMIC)
        return wgsl_lower_texture(checker, call);
    return lowering < WGSL_LOWER_ARRAY_LENGTH ? wgsl_lower_sharing(checker, call)
                                              : wgsl_lower_buffer(checker, call);
}

bool wgsl_has_arguments(WgslChecker *checker, const WgslCall *call, uint32_t count) {
    if (call->count != count)
        wgsl_error(checker, call->node, CODE_NO_OVERLOAD, "'%s' takes %u argument%s, not %u",
                   wgsl_text(checker, wgsl_node(checker, call->node)->token), count,
                   count == 1 ? "" : "s", call->count);
    return call->count == count;
}

const Type *wgsl_template_type(WgslChecker *checker, const WgslCall *call) {
    const Node *name = wgsl_node(checker, wgsl_node(checker, call->node)->a);
    NodeList arguments = wgsl_list(checker, name->a);
    if (arguments.count == 1)
        return wgsl_type(checker, arguments.items[0]);
    return wgsl_error(checker, call->node, CODE_NO_OVERLOAD,
                      "this function is called as '%s<T>(...)'", wgsl_text(checker, name->token))
        .type;
}

// Stages and uniformity

// For a function that is not '@const'. Gives the uniformity that its result has by itself.
static Cause follow_properties(WgslChecker *checker, const WgslCall *call) {
    uint32_t properties = call->function->properties;
    uint32_t token = wgsl_node(checker, call->node)->token;
    wgsl_allow_only(checker,
                    properties & WGSL_ONLY_FRAGMENT  ? WGSL_IN_FRAGMENT
                    : properties & WGSL_ONLY_COMPUTE ? WGSL_IN_COMPUTE
                    : properties & WGSL_NOT_VERTEX   ? WGSL_IN_NOT_VERTEX
                                                     : WGSL_IN_ANY,
                    token);
    Requirement requirement = {.token = token, .level = LEVEL_OFF, .group = WGSL_GROUPS_WORKGROUP};
    if (properties & WGSL_SYNCHRONIZES)
        requirement.level = LEVEL_ERROR;
    if (properties & WGSL_DERIVES)
        requirement.level = checker->filters.levels[RULE_DERIVATIVE_UNIFORMITY];
    if (properties & WGSL_COOPERATES) {
        requirement.level = checker->filters.levels[RULE_SUBGROUP_UNIFORMITY];
        requirement.group = WGSL_GROUPS_SUBGROUP;
    }
    require_uniform(&checker->uniformity, requirement);

    Op op = call->function->op;
    bool is_relative = op >= OP_SUBGROUP_SHUFFLE_XOR && op <= OP_SUBGROUP_SHUFFLE_DOWN;
    if (is_relative || call->function->lowering == WGSL_LOWER_UNIFORM_LOAD) {
        requirement.input = input_number(call->count - 1, false);
        requirement.cause = call->arguments[call->count - 1].cause;
        require_uniform(&checker->uniformity, requirement);
    }
    bool reads_writable =
        op == OP_IMAGE_LOAD && call->arguments[0].type->image.access & ACCESS_WRITE;
    uint32_t groups = properties & WGSL_VARIES || reads_writable ? WGSL_GROUPS_ALL
                      : properties & WGSL_VARIES_BY_SUBGROUP     ? WGSL_GROUPS_WORKGROUP
                                                                 : WGSL_GROUPS_NONE;
    return varying_cause(&checker->uniformity, REASON_RESULT, token, groups);
}

WgslOperand wgsl_call_built_in(WgslChecker *checker, NodeId node, WgslRows rows,
                               WgslOperand *arguments, uint32_t count) {
    const WgslBuiltInFunction *first = &WGSL_BUILT_IN_FUNCTIONS[rows.first];
    WgslOperand result = {.node = node,
                          .phase = first->properties & WGSL_FOLDS ? PHASE_CONST : PHASE_RUN_TIME};
    for (uint32_t i = 0; i < count; i++) {
        result.phase = (uint8_t)later_phase(result.phase, arguments[i].phase);
        result.cause = join_causes(&checker->uniformity, result.cause, arguments[i].cause);
    }
    WgslCall call = {.node = node,
                     .function = first,
                     .result = VOID_TYPE,
                     .arguments = arguments,
                     .count = count,
                     .outcome = &result};
    if (first->signature.count != ANY_OPERANDS && !resolve_call(checker, &call, rows, result.phase))
        return wgsl_report_no_overload(checker, node, rows, arguments, count);
    wgsl_set_site(checker, node, result.phase);
    result.value = lower_wgsl_call(checker, &call);
    result.type = call.result;
    if (!(first->properties & WGSL_FOLDS) && !wgsl_is_faulty(&result))
        result.cause =
            join_causes(&checker->uniformity, result.cause, follow_properties(checker, &call));
    return result;
}
