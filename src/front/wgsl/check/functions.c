// Function declarations.

#include "front/wgsl/check/checker.h"

enum {
    MOST_WGSL_PARAMETERS = 255
};

static bool is_function_pointer(const Type *type) {
    return type->kind == TYPE_PLACE && wgsl_pointer_space(type) == SPACE_FUNCTION;
}

static const Type *wgsl_parameter_type(WgslChecker *checker, NodeId node) {
    const Type *type = wgsl_type(checker, node);
    if (type == ERROR_TYPE || wgsl_is_constructible(type) || wgsl_is_handle(type) ||
        type->kind == TYPE_PLACE)
        return type;
    wgsl_error(checker, node, CODE_INVALID_TYPE, "'%s' cannot be passed as a value",
               wgsl_type_name(checker, type));
    report_help(checker->diagnostics, "pass a pointer to it");
    return ERROR_TYPE;
}

// The parameter of a function that is no entry point.
static void build_parameter(WgslChecker *checker, WgslSymbol *symbol, const Type *type,
                            uint32_t index) {
    Uniformity *uniformity = &checker->uniformity;
    bool is_pointer = type->kind == TYPE_PLACE;
    Op op = is_pointer || wgsl_is_handle(type) ? OP_PLACE_PARAMETER : OP_PARAMETER;
    symbol->operand = (WgslOperand){
        .type = type,
        .root = symbol,
        .value = build_nullary(&checker->builder, op, is_pointer ? type->element : type,
                               checker->tokens[symbol->token].name),
        .cause = add_cause(uniformity, REASON_INPUT, symbol->token, 0, input_number(index, false)),
        .phase = PHASE_RUN_TIME};
    checker->builder.function->parameter_count++;
    if (is_function_pointer(type))
        begin_tracking(
            uniformity, &symbol->tracked,
            add_cause(uniformity, REASON_INPUT, symbol->token, 0, input_number(index, true)));
}

// Reads the attributes and the types of the parameters, none of which is in scope yet.
static WgslInterface *read_wgsl_parameters(WgslChecker *checker, NodeList fields, bool is_entry) {
    WgslInterface *parameters = NEW_ARRAY(checker->arena, WgslInterface, fields.count);
    for (uint32_t i = 0; i < fields.count; i++) {
        WgslAttributes attributes = wgsl_read_attributes(
            checker, fields.items[i], is_entry ? WGSL_INTERFACE_ATTRIBUTES : 0,
            is_entry ? "a parameter" : "a parameter of a function that is no entry point");
        const Node *field =
            wgsl_node(checker, wgsl_bare_node(&checker->unit->ast, fields.items[i]));
        parameters[i] = wgsl_read_interface(checker, &attributes,
                                            wgsl_parameter_type(checker, field->a), field->token);
    }
    return parameters;
}

static WgslInterface read_wgsl_result(WgslChecker *checker, NodeId result, bool is_entry) {
    if (!result)
        return (WgslInterface){.type = VOID_TYPE};
    WgslAttributes attributes = wgsl_read_attributes(
        checker, result, is_entry ? WGSL_INTERFACE_ATTRIBUTES : 0,
        is_entry ? "a result" : "the result of a function that is no entry point");
    result = wgsl_bare_node(&checker->unit->ast, result);
    const Type *type = wgsl_type(checker, result);
    if (type != ERROR_TYPE && !wgsl_is_constructible(type))
        type = wgsl_error(checker, result, CODE_INVALID_TYPE, "a function cannot return '%s'",
                          wgsl_type_name(checker, type))
                   .type;
    return wgsl_read_interface(checker, &attributes, type, wgsl_node(checker, result)->token);
}

static void declare_wgsl_parameters(WgslChecker *checker, const WgslInterface *parameters) {
    WgslFunction *function = checker->function;
    function->parameters = NEW_ARRAY(checker->arena, WgslSymbol, function->parameter_count);
    Map slots = {0};
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        WgslSymbol *symbol = &function->parameters[i];
        symbol->kind = WGSL_SYMBOL_VALUE;
        symbol->token = parameters[i].token;
        if (checker->entry)
            symbol->operand = wgsl_entry_input(checker, &parameters[i], &slots);
        else
            build_parameter(checker, symbol, parameters[i].type, i);
        if (checker->entry && checker->entry->has_signature && !wgsl_is_faulty(&symbol->operand))
            symbol->operand.value = i + 1;
        wgsl_bind(checker, symbol);
    }
}

static void summarize_uniformity(WgslChecker *checker) {
    WgslFunction *function = checker->function;
    Uniformity *uniformity = &checker->uniformity;
    settle_requirements(uniformity, &function->uniformity);
    function->uniformity.result = influence_on(uniformity, checker->returned);
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        if (!is_function_pointer(function->parameters[i].operand.type))
            continue;
        if (!function->uniformity.contents)
            function->uniformity.contents =
                NEW_ARRAY(checker->arena, Influence, function->parameter_count);
        function->uniformity.contents[i] =
            influence_on(uniformity, function->parameters[i].tracked.cause);
    }
}

static void check_wgsl_body(WgslChecker *checker, const Node *node) {
    Uniformity *uniformity = &checker->uniformity;
    WgslFunction *function = checker->function;
    uint32_t error_count = checker->diagnostics->error_count;
    checker->returned = 0;
    checker->barred_jumps = BEHAVIOR_BREAK | BEHAVIOR_CONTINUE;
    uint32_t return_frame = open_uniformity_frame(uniformity, FRAME_MERGE);
    const Node *body = wgsl_node(checker, wgsl_enter_filters(checker, node->b));
    uint32_t behavior = wgsl_statements(checker, wgsl_list(checker, body->a));
    if (behavior & BEHAVIOR_NEXT)
        jump_to_frame(uniformity, return_frame);
    close_frame(uniformity);
    if (behavior & BEHAVIOR_NEXT && !(behavior & BEHAVIOR_UNKNOWN) &&
        function->result->kind > TYPE_VOID) {
        wgsl_error_about(checker, node->token, CODE_CONTROL_FLOW,
                         "can reach its end without returning a value");
        report_help(checker->diagnostics, "end it with a 'return', for when no other is reached");
    }
    if (uniformity->is_active && checker->diagnostics->error_count == error_count)
        summarize_uniformity(checker);
    uniformity->is_active = false;
    for (uint32_t i = 0; i < function->accesses.count; i++)
        function->accesses.items[i].variable->symbol.accesses = 0;
}

static void begin_entry_function(WgslChecker *checker, WgslEntry *entry,
                                 const WgslInterface *parameters) {
    Builder *builder = &checker->builder;
    uint32_t count = checker->function->parameter_count;
    checker->entry = entry;
    entry->has_signature = wgsl_can_keep_signature(checker, parameters, count);
    if (entry->has_signature) {
        builder->function->result = checker->function->result;
        builder->function->parameter_count = count;
        for (uint32_t i = 0; i < count; i++)
            build_nullary(builder, OP_PARAMETER, parameters[i].type,
                          checker->tokens[parameters[i].token].name);
    }
    entry->prologue_gap = build_control(builder, OP_NOP, 0, 0);
}

void wgsl_check_function(WgslChecker *checker, const Node *node) {
    uint32_t allowed = BIT(WGSL_AT_VERTEX) | BIT(WGSL_AT_FRAGMENT) | BIT(WGSL_AT_COMPUTE) |
                       BIT(WGSL_AT_WORKGROUP_SIZE) | BIT(WGSL_AT_SUBGROUP_SIZE) |
                       BIT(WGSL_AT_MUST_USE) | BIT(WGSL_AT_DIAGNOSTIC);
    WgslDeclaration *declaration = checker->declaration;
    WgslFilters filters = checker->filters;
    WgslAttributes attributes =
        wgsl_read_attributes(checker, declaration->node, allowed, "a function");
    WgslEntry entry;
    Stage stage = wgsl_begin_entry(checker, &attributes, &entry);
    bool is_entry = stage != STAGE_UNKNOWN;
    const Node *signature = wgsl_node(checker, node->a);
    NodeList fields = wgsl_list(checker, signature->a);
    WgslInterface *parameters = read_wgsl_parameters(checker, fields, is_entry);
    WgslInterface result = read_wgsl_result(checker, signature->b, is_entry);
    if (attributes.of[WGSL_AT_MUST_USE] && !signature->b)
        wgsl_error(checker, attributes.of[WGSL_AT_MUST_USE], CODE_ATTRIBUTE,
                   "'@must_use' is for a function that has a result");
    if (fields.count > MOST_WGSL_PARAMETERS)
        report_fatal(checker->diagnostics, wgsl_span(checker, node->token), CODE_LIMIT,
                     "a function has at most %d parameters", MOST_WGSL_PARAMETERS);

    const Token *name = &checker->tokens[node->token];
    WgslFunction *function = NEW(checker->arena, WgslFunction);
    *function =
        (WgslFunction){.value = add_function(checker->module, name->name,
                                             is_entry ? VOID_TYPE : result.type, name->position),
                       .stage = stage,
                       .must_use = attributes.of[WGSL_AT_MUST_USE] != 0,
                       .result = result.type,
                       .parameter_count = fields.count};
    declaration->function = checker->function = function;
    declaration->symbol.kind = WGSL_SYMBOL_FUNCTION;
    // A node comes to a little less than one instruction.
    builder_begin(&checker->builder, function_at(checker->module, function->value),
                  node->b - node->a + fields.count + 8);
    begin_uniformity(&checker->uniformity);
    if (is_entry) {
        begin_entry_function(checker, &entry, parameters);
        wgsl_entry_outputs(checker, signature->b ? &result : NULL);
    }
    scope_enter(&checker->scopes);
    declare_wgsl_parameters(checker, parameters);
    check_wgsl_body(checker, node);
    scope_leave(&checker->scopes);
    if (is_entry)
        wgsl_finish_entry(checker);
    checker->entry = NULL;
    checker->function = NULL;
    checker->filters = filters;
}
