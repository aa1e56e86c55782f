// Blocks and jumps, with their behaviours.

#include "front/wgsl/check/checker.h"

COLD static void report_unreachable(WgslChecker *checker, NodeId statement) {
    report_warning(checker->diagnostics, wgsl_node_span(checker, statement), CODE_CONTROL_FLOW,
                   "this code is never reached");
}

uint32_t wgsl_statements(WgslChecker *checker, NodeList statements) {
    Uniformity *uniformity = &checker->uniformity;
    uint32_t behavior = BEHAVIOR_NEXT;
    uint32_t next = 0;
    for (; next < statements.count && behavior & BEHAVIOR_NEXT; next++)
        behavior = (behavior & ~BEHAVIOR_NEXT) | wgsl_statement(checker, statements.items[next]);

    // The rest is checked, but counts in neither analysis.
    bool was_active = uniformity->is_active;
    Cause flow = uniformity->flow;
    uniformity->is_active = false;
    for (bool is_reported = false; next < statements.count; next++) {
        if (!is_reported && statements.items[next])
            report_unreachable(checker, statements.items[next]);
        is_reported |= statements.items[next] != 0;
        wgsl_statement(checker, statements.items[next]);
    }
    uniformity->is_active = was_active;
    uniformity->flow = flow;
    return behavior;
}

uint32_t wgsl_block(WgslChecker *checker, NodeId node) {
    WgslFilters filters = checker->filters;
    node = wgsl_enter_filters(checker, node);
    scope_enter(&checker->scopes);
    uint32_t behavior = wgsl_statements(checker, wgsl_list(checker, wgsl_node(checker, node)->a));
    scope_leave(&checker->scopes);
    checker->filters = filters;
    return behavior;
}

Value wgsl_condition(WgslChecker *checker, NodeId node, uint32_t token) {
    WgslOperand condition = wgsl_value(checker, node);
    if (!wgsl_convert(checker, &condition, BOOL_TYPE, "a condition"))
        return constant_bool(checker->module, true);
    checker->uniformity.flow = flow_under(&checker->uniformity, condition.cause, token);
    return condition.value;
}

static void check_wgsl_return(WgslChecker *checker, const Node *node) {
    const Type *type = checker->function->result;
    WgslOperand value = node->a ? wgsl_value(checker, node->a) : wgsl_faulty(0);
    if (type == VOID_TYPE && !wgsl_is_faulty(&value)) {
        wgsl_error(checker, node->a, CODE_TYPE_MISMATCH,
                   "this function has no result, and so returns no value");
        report_help(checker->diagnostics, "to give it one, write '-> TYPE' after its parameters");
    } else if (type != VOID_TYPE && type != ERROR_TYPE && !node->a) {
        wgsl_error_at(checker, node->token, CODE_TYPE_MISMATCH, "this function must return '%s'",
                      wgsl_type_name(checker, type));
    } else if (type != VOID_TYPE && wgsl_convert(checker, &value, type, "what is returned")) {
        Uniformity *uniformity = &checker->uniformity;
        if (uniformity->is_active)
            checker->returned = join_causes(uniformity, checker->returned,
                                            join_causes(uniformity, value.cause, uniformity->flow));
        if (checker->entry && !checker->entry->has_signature) {
            wgsl_store_outputs(checker, value.value);
            value.value = 0;
        }
    }
    build_control(&checker->builder, OP_RETURN, 0, value.value);
    jump_to_frame(&checker->uniformity, 0);
}

static uint32_t check_wgsl_jump(WgslChecker *checker, const Node *node) {
    TokenKind kind = checker->tokens[node->token].kind;
    if (kind == TOKEN_DISCARD) {
        wgsl_allow_only(checker, WGSL_IN_FRAGMENT, node->token);
        build_control(&checker->builder, OP_DEMOTE, 0, 0);
        return BEHAVIOR_NEXT;
    }
    uint32_t behavior = kind == TOKEN_RETURN  ? BEHAVIOR_RETURN
                        : kind == TOKEN_BREAK ? BEHAVIOR_BREAK
                                              : BEHAVIOR_CONTINUE;
    if (checker->barred_jumps & behavior) {
        bool is_in_continuing = checker->barred_jumps & BEHAVIOR_RETURN;
        wgsl_error_at(checker, node->token, CODE_CONTROL_FLOW, "'%s' %s",
                      wgsl_text(checker, node->token),
                      is_in_continuing      ? "cannot leave a 'continuing' block"
                      : kind == TOKEN_BREAK ? "must be in a loop or a 'switch'"
                                            : "must be in a loop");
        if (is_in_continuing && kind == TOKEN_BREAK)
            report_help(checker->diagnostics, "end the block with 'break if CONDITION;'");
        return BEHAVIOR_NEXT | BEHAVIOR_UNKNOWN;
    }
    if (kind == TOKEN_RETURN) {
        check_wgsl_return(checker, node);
    } else if (kind == TOKEN_BREAK) {
        build_control(&checker->builder, OP_BREAK, 0, 0);
        jump_to_frame(&checker->uniformity, checker->break_frame);
    } else {
        build_control(&checker->builder, OP_CONTINUE, 0, 0);
        jump_to_frame(&checker->uniformity, checker->loop->continue_frame);
        if (!checker->loop->first_continue)
            checker->loop->first_continue = node->token;
    }
    return behavior;
}

// Whatever is unknown in a statement with a syntax error may have been declared by it.
COLD static void excuse_skipped_wgsl_names(WgslChecker *checker, NodeId error) {
    TokenRange range = skipped_tokens(&checker->unit->ast, error);
    for (uint32_t token = range.first; token < range.end; token++) {
        if (checker->tokens[token].kind != TOKEN_NAME || wgsl_lookup(checker, token))
            continue;
        const WgslWord *word = wgsl_word_at(checker, token);
        if (word->predeclared ||
            (word->function && checker->tokens[token + 1].kind == TOKEN_OPEN_PAREN))
            continue;
        WgslSymbol *symbol = NEW(checker->arena, WgslSymbol);
        *symbol =
            (WgslSymbol){.kind = WGSL_SYMBOL_FAULTY, .token = token, .operand = wgsl_faulty(0)};
        wgsl_bind(checker, symbol);
    }
}

static uint32_t check_bare_statement(WgslChecker *checker, NodeId id) {
    const Node *node = wgsl_node(checker, id);
    checker->builder.position = checker->tokens[node->token].position;
    switch (node->kind) {
    case WGSL_NODE_LET:
    case WGSL_NODE_VAR:
    case WGSL_NODE_CONST:
        wgsl_local_definition(checker, id);
        return BEHAVIOR_NEXT;
    case WGSL_NODE_ASSIGN:
        wgsl_assignment(checker, id);
        return BEHAVIOR_NEXT;
    case WGSL_NODE_CALL:
        wgsl_call(checker, id, true);
        return BEHAVIOR_NEXT;
    case WGSL_NODE_ASSERT:
        wgsl_assertion(checker, node);
        return BEHAVIOR_NEXT;
    case WGSL_NODE_BLOCK:
        return wgsl_block(checker, id);
    case WGSL_NODE_IF:
        return wgsl_if(checker, node);
    case WGSL_NODE_SWITCH:
        return wgsl_switch(checker, node);
    case WGSL_NODE_LOOP:
        return wgsl_loop(checker, id);
    case WGSL_NODE_JUMP:
        return check_wgsl_jump(checker, node);
    case WGSL_NODE_CONTINUING:
    case WGSL_NODE_BREAK_IF:
        wgsl_error_at(checker, node->token, CODE_CONTROL_FLOW, "%s",
                      node->kind == WGSL_NODE_CONTINUING
                          ? "'continuing' must be the last statement of a 'loop'"
                          : "'break if' must be the last statement of a 'continuing' block");
        return BEHAVIOR_NEXT | BEHAVIOR_UNKNOWN;
    case NODE_ERROR:
        excuse_skipped_wgsl_names(checker, id);
        return BEHAVIOR_NEXT | BEHAVIOR_UNKNOWN;
    default:
        return BEHAVIOR_NEXT | (id ? BEHAVIOR_UNKNOWN : 0);
    }
}

uint32_t wgsl_statement(WgslChecker *checker, NodeId node) {
    WgslFilters filters = checker->filters;
    uint32_t behavior = check_bare_statement(checker, wgsl_enter_filters(checker, node));
    checker->filters = filters;
    return behavior;
}
