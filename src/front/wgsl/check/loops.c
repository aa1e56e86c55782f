// 'loop', 'for' and 'while'.

#include "front/wgsl/check/checker.h"

// Takes a statement of that kind off the end of a list. Gives NULL if there is none.
static const Node *take_last(const WgslChecker *checker, NodeList *statements, WgslNodeKind kind) {
    const Node *last =
        statements->count ? wgsl_node(checker, statements->items[statements->count - 1]) : NULL;
    if (!last || last->kind != kind)
        return NULL;
    statements->count--;
    return last;
}

static uint32_t check_loop_exit(WgslChecker *checker, NodeId condition_node, uint32_t token,
                                bool exits_if) {
    Value condition = wgsl_condition(checker, condition_node, token);
    if (exits_if)
        condition = build_unary(&checker->builder, OP_NOT, BOOL_TYPE, condition);
    build_control(&checker->builder, OP_BREAK_UNLESS, 0, condition);
    jump_to_frame(&checker->uniformity, checker->loop->exit_frame);
    return BEHAVIOR_BREAK;
}

static uint32_t check_continuing(WgslChecker *checker, NodeId block) {
    block = wgsl_enter_filters(checker, block);
    NodeList statements = wgsl_list(checker, wgsl_node(checker, block)->a);
    const Node *exit = take_last(checker, &statements, WGSL_NODE_BREAK_IF);
    scope_enter(&checker->scopes);
    uint32_t behavior = wgsl_statements(checker, statements);
    if (exit)
        behavior |= check_loop_exit(checker, exit->a, exit->token, true);
    scope_leave(&checker->scopes);
    return behavior;
}

// From the condition to the end of the continuing part. Gives the behaviours of the body and of
// that.
static void check_loop_parts(WgslChecker *checker, const Node *node, uint32_t behaviors[2]) {
    Uniformity *uniformity = &checker->uniformity;
    WgslLoop *loop = checker->loop;
    const NodeId *parts = wgsl_list(checker, node->a).items;
    if (parts[WGSL_LOOP_CONDITION])
        behaviors[0] = check_loop_exit(checker, parts[WGSL_LOOP_CONDITION], node->token, false);

    WgslFilters header_filters = checker->filters;
    NodeList body = wgsl_list(
        checker, wgsl_node(checker, wgsl_enter_filters(checker, parts[WGSL_LOOP_BODY]))->a);
    bool is_plain = checker->tokens[node->token].kind == TOKEN_LOOP;
    const Node *continuing = is_plain ? take_last(checker, &body, WGSL_NODE_CONTINUING) : NULL;
    scope_enter(&checker->scopes);
    loop->scope_depth = checker->scopes.depth;
    loop->continue_frame = open_uniformity_frame(uniformity, FRAME_CONTINUING);
    behaviors[0] |= wgsl_statements(checker, body);
    if (behaviors[0] & BEHAVIOR_NEXT)
        jump_to_frame(uniformity, loop->continue_frame);
    close_frame(uniformity);

    uniformity->is_active &= (behaviors[0] & (BEHAVIOR_NEXT | BEHAVIOR_CONTINUE)) != 0;
    build_control(&checker->builder, OP_CONTINUING, 0, 0);
    loop->is_in_continuing = true;
    checker->barred_jumps = BEHAVIOR_RETURN | BEHAVIOR_BREAK | BEHAVIOR_CONTINUE;
    if (continuing)
        behaviors[1] = check_continuing(checker, continuing->a);
    scope_leave(&checker->scopes);
    checker->filters = header_filters;
    wgsl_statement(checker, parts[WGSL_LOOP_STEP]);
}

static uint32_t loop_behavior(WgslChecker *checker, uint32_t token, const uint32_t behaviors[2]) {
    uint32_t both = behaviors[0] == BEHAVIOR_RETURN ? BEHAVIOR_RETURN : behaviors[0] | behaviors[1];
    uint32_t behavior = both & (BEHAVIOR_RETURN | BEHAVIOR_UNKNOWN);
    if (both & (BEHAVIOR_BREAK | BEHAVIOR_UNKNOWN))
        behavior |= BEHAVIOR_NEXT;
    if (behavior)
        return behavior;
    wgsl_error_at(checker, token, CODE_CONTROL_FLOW,
                  "this loop never ends: it has no 'break' or 'return' that can be reached");
    return BEHAVIOR_NEXT | BEHAVIOR_UNKNOWN;
}

uint32_t wgsl_loop(WgslChecker *checker, NodeId id) {
    Uniformity *uniformity = &checker->uniformity;
    const Node *node = wgsl_node(checker, id);
    TokenKind keyword = checker->tokens[node->token].kind;
    scope_enter(&checker->scopes);
    wgsl_statement(checker, wgsl_list(checker, node->a).items[WGSL_LOOP_START]);
    build_control(&checker->builder, OP_LOOP,
                  keyword == TOKEN_FOR     ? FORM_FOR
                  : keyword == TOKEN_WHILE ? FORM_WHILE
                                           : FORM_STATEMENT,
                  0);

    WgslLoop loop = {.exit_frame = open_uniformity_frame(uniformity, FRAME_MERGE)};
    WgslLoop *outer_loop = checker->loop;
    uint32_t outer_frame = checker->break_frame;
    uint32_t outer_barred = checker->barred_jumps;
    checker->loop = &loop;
    checker->break_frame = loop.exit_frame;
    checker->barred_jumps &= BEHAVIOR_RETURN;
    bool was_active = uniformity->is_active;
    Cause before = uniformity->flow;
    Cause start = add_cause(uniformity, REASON_JOIN, 0, before, 0);
    uniformity->flow = start;
    open_uniformity_frame(uniformity, FRAME_LOOP);

    uint32_t behaviors[2] = {0};
    check_loop_parts(checker, node, behaviors);
    if (uniformity->is_active) { // it can repeat
        uniformity->nodes.items[start].b = uniformity->flow;
        uniformity->flow = start;
    }
    close_frame(uniformity);
    uniformity->is_active = was_active;
    close_frame(uniformity);
    if (!(behaviors[0] & BEHAVIOR_RETURN))
        uniformity->flow = before;

    checker->loop = outer_loop;
    checker->break_frame = outer_frame;
    checker->barred_jumps = outer_barred;
    build_control(&checker->builder, OP_END, 0, 0);
    scope_leave(&checker->scopes);
    return loop_behavior(checker, node->token, behaviors);
}
