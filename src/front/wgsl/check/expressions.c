// Names, literals and the load rule.

#include "front/wgsl/check/checker.h"
#include "front/wgsl/literal.h"

static WgslOperand wgsl_literal(WgslChecker *checker, NodeId node) {
    Module *module = checker->module;
    uint32_t token = wgsl_node(checker, node)->token;
    NameEntry *entry = name_entry(&module->names, checker->tokens[token].name);
    if (!entry->literal) {
        WgslLiteral literal = wgsl_read_literal(entry->text);
        if (literal.fault)
            return wgsl_error(checker, node, CODE_LITERAL, "'%s' %s", entry->text, literal.fault);
        if (literal.scalar == SCALAR_F16)
            wgsl_require_extension(checker, WGSL_EXTENSION_F16, token);
        entry->literal = constant_bits(module, literal.scalar, literal.bits);
    }
    return (WgslOperand){
        .type = constant_at(module, entry->literal)->type, .value = entry->literal, .node = node};
}

COLD static void report_skipped_declaration(WgslChecker *checker, WgslSymbol *symbol,
                                            uint32_t use) {
    const char *name = wgsl_text(checker, use);
    wgsl_error_at(checker, symbol->skipping_loop->first_continue, CODE_CONTROL_FLOW,
                  "this 'continue' skips the declaration of '%s', which 'continuing' uses", name);
    wgsl_note_at(checker, symbol->token, "it is declared here");
    wgsl_note_at(checker, use, "it is used here");
    symbol->skipping_loop = NULL;
}

// The name of a module's variable, or of an override that is computed as the shader starts.
static WgslOperand module_variable(WgslChecker *checker, const WgslSymbol *symbol, NodeId node) {
    WgslOperand operand = symbol->operand;
    Builder *builder = &checker->builder;
    operand.node = node;
    if (operand.phase == PHASE_OVERRIDE) {
        operand.value = build_load(builder, operand.value);
        return operand;
    }
    if (!checker->function)
        return wgsl_error(checker, node, CODE_NOT_CONSTANT,
                          "'%s' is a variable, and cannot be used outside a function",
                          wgsl_text(checker, symbol->token));
    const Type *declared = global_at(checker->module, operand.value)->type;
    if (declared->kind == TYPE_STRUCT && declared->structure->is_wrapper)
        operand.value =
            build_unary(builder, OP_MEMBER, member_of(declared, 0)->type, operand.value);
    if (wgsl_is_buffer(operand.type))
        operand.value = wgsl_view_buffer(checker, operand.value, operand.type);
    return operand;
}

static WgslOperand wgsl_name(WgslChecker *checker, NodeId node) {
    const Node *name = wgsl_node(checker, node);
    WgslSymbol *symbol = wgsl_lookup(checker, name->token);
    if (UNLIKELY(!symbol || symbol->kind != WGSL_SYMBOL_VALUE))
        return wgsl_misused(checker, node, "a value");
    if (UNLIKELY(name->a) && !wgsl_has_no_template(checker, node))
        return wgsl_faulty(node);
    if (UNLIKELY(symbol->skipping_loop) && symbol->skipping_loop->is_in_continuing)
        report_skipped_declaration(checker, symbol, name->token);
    if (symbol->declaration && symbol->declaration->global)
        return module_variable(checker, symbol, node);
    WgslOperand operand = symbol->operand;
    operand.node = node;
    if (operand.phase != PHASE_RUN_TIME)
        keep_mention(checker->module, checker->tokens[name->token].position, symbol->binding.name,
                     operand.value);
    return operand;
}

WgslOperand wgsl_expression(WgslChecker *checker, NodeId node) {
    const Node *expression = wgsl_node(checker, node);
    switch (expression->kind) {
    case WGSL_NODE_NAME:
        return wgsl_name(checker, node);
    case WGSL_NODE_NUMBER:
        return wgsl_literal(checker, node);
    case WGSL_NODE_BOOL: {
        bool truth = checker->tokens[expression->token].kind == TOKEN_TRUE;
        return (WgslOperand){
            .type = BOOL_TYPE, .value = constant_bool(checker->module, truth), .node = node};
    }
    case WGSL_NODE_CALL:
        return wgsl_call(checker, node, false);
    case WGSL_NODE_MEMBER:
        return wgsl_member(checker, node);
    case WGSL_NODE_INDEX:
        return wgsl_index(checker, node);
    case WGSL_NODE_UNARY:
        return wgsl_unary(checker, node);
    case WGSL_NODE_BINARY:
        return wgsl_binary(checker, node);
    default:
        return wgsl_faulty(node);
    }
}

Cause wgsl_contents_cause(WgslChecker *checker, const WgslOperand *view) {
    Uniformity *uniformity = &checker->uniformity;
    if (!uniformity->is_active)
        return 0;
    bool is_pointer = view->type->kind == TYPE_PLACE;
    Space space = is_pointer ? wgsl_pointer_space(view->type) : view->space;
    uint32_t access = is_pointer ? wgsl_pointer_access(view->type) : view->access;
    if (space == SPACE_FUNCTION)
        return join_causes(uniformity, view->cause,
                           tracked_cause(uniformity, &view->root->tracked));
    if (access == ACCESS_READ)
        return view->cause;
    return varying_cause(uniformity, REASON_MUTABLE_VARIABLE, view->root->token, WGSL_GROUPS_ALL);
}

void wgsl_load(WgslChecker *checker, WgslOperand *operand) {
    if (!(operand->form & WGSL_IS_REFERENCE))
        return;
    const Type *type = operand->type;
    if (UNLIKELY(!wgsl_is_constructible(type))) {
        *operand = wgsl_error(checker, operand->node, CODE_NOT_READABLE,
                              "'%s' cannot be read as a value", wgsl_type_name(checker, type));
        report_advice(checker->diagnostics, type->kind == TYPE_ATOMIC
                                                ? "use 'atomicLoad(&...)'"
                                                : "use a part of it, or take its address with '&'");
        return;
    }
    wgsl_note_access(checker, operand->root, ACCESS_READ);
    operand->cause = wgsl_contents_cause(checker, operand);
    operand->value = build_unary(&checker->builder, OP_LOAD, type, operand->value);
    operand->form = 0;
}

WgslOperand wgsl_value(WgslChecker *checker, NodeId node) {
    WgslOperand operand = wgsl_expression(checker, node);
    wgsl_load(checker, &operand);
    return operand;
}

bool wgsl_push_values(WgslChecker *checker, NodeList nodes) {
    bool are_sound = true;
    for (uint32_t i = 0; i < nodes.count; i++) {
        WgslOperand operand = wgsl_value(checker, nodes.items[i]);
        are_sound &= !wgsl_is_faulty(&operand);
        VECTOR_PUSH(checker->arena, &checker->operands, operand);
    }
    return are_sound;
}
