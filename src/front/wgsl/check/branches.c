// 'if' and 'switch'.

#include "front/wgsl/check/checker.h"

// One of the blocks among which a statement chooses. If it can end, it goes on to `merge_frame`.
static uint32_t check_wgsl_branch(WgslChecker *checker, NodeId block, uint32_t merge_frame) {
    open_uniformity_frame(&checker->uniformity, FRAME_BRANCH);
    uint32_t behavior = block ? wgsl_block(checker, block) : BEHAVIOR_NEXT;
    if (behavior & BEHAVIOR_NEXT)
        jump_to_frame(&checker->uniformity, merge_frame);
    close_frame(&checker->uniformity);
    return behavior;
}

// Each 'else if' counts as an 'if' within an 'else', but a long chain is walked in a loop.
uint32_t wgsl_if(WgslChecker *checker, const Node *node) {
    Uniformity *uniformity = &checker->uniformity;
    U32Vector *pending = &checker->scratch;
    NodeList parts = wgsl_list(checker, node->a);
    uint32_t merge_frame = open_uniformity_frame(uniformity, FRAME_MERGE);
    for (uint32_t i = 0; i + 1 < parts.count; i += 2) {
        VECTOR_PUSH(checker->arena, pending, uniformity->flow);
        uint32_t keyword = i ? wgsl_node(checker, parts.items[i])->token : node->token;
        while (checker->tokens[keyword].kind != TOKEN_IF)
            keyword--;
        Value condition = wgsl_condition(checker, parts.items[i], keyword);
        Cause under_condition = uniformity->flow;
        build_control(&checker->builder, OP_IF, FORM_STATEMENT, condition);
        uint32_t behavior = check_wgsl_branch(checker, parts.items[i + 1], merge_frame);
        VECTOR_PUSH(checker->arena, pending, uniformity->flow);
        VECTOR_PUSH(checker->arena, pending, behavior);
        uniformity->flow = under_condition;
        if (i + 2 < parts.count)
            build_control(&checker->builder, OP_ELSE, 0, 0);
    }
    NodeId otherwise = parts.count % 2 ? parts.items[parts.count - 1] : 0;
    uint32_t behavior = check_wgsl_branch(checker, otherwise, merge_frame);
    close_frame(uniformity);

    for (uint32_t i = 0; i < parts.count / 2; i++) {
        behavior |= pending->items[--pending->count];
        Cause at_end = pending->items[--pending->count];
        Cause before = pending->items[--pending->count];
        bool reconverges = (behavior & ~BEHAVIOR_UNKNOWN) == BEHAVIOR_NEXT;
        uniformity->flow = reconverges ? before : join_causes(uniformity, at_end, uniformity->flow);
        build_control(&checker->builder, OP_END, 0, 0);
    }
    return behavior;
}

// Switches

// Pushes the value of each case selector, and gives the type that they share with `selector`.
static const Type *push_case_values(WgslChecker *checker, NodeList cases, const Type *selector) {
    const Type *common = selector;
    for (uint32_t i = 0; i < cases.count; i++) {
        const Node *clause = wgsl_node(checker, cases.items[i]);
        NodeList selectors = wgsl_list(checker, clause->a);
        for (uint32_t j = 0; j < selectors.count; j++) {
            if (wgsl_node(checker, selectors.items[j])->kind == WGSL_NODE_DEFAULT)
                continue;
            WgslOperand value = wgsl_value(checker, selectors.items[j]);
            wgsl_require_phase(checker, &value, PHASE_CONST, "a case");
            if (common->scalar == ABSTRACT_INT && is_integer_scalar(value.type))
                common = value.type;
            VECTOR_PUSH(checker->arena, &checker->operands, value);
        }
    }
    return common->scalar == ABSTRACT_INT ? I32_TYPE : common;
}

typedef struct SwitchCases {
    const Type *type;
    uint32_t next_value; // in WgslChecker.operands
    NodeId default_case;
    Map seen;
} SwitchCases;

static void report_repeated_case(WgslChecker *checker, NodeId again, NodeId first) {
    wgsl_error(checker, again, CODE_CONTROL_FLOW, "this 'switch' has this case already");
    wgsl_note_in(checker, first, "it is here");
}

static void build_wgsl_case(WgslChecker *checker, const Node *clause, SwitchCases *cases) {
    NodeList selectors = wgsl_list(checker, clause->a);
    uint32_t first = checker->scratch.count;
    bool is_default = false;
    for (uint32_t i = 0; i < selectors.count; i++) {
        NodeId selector = selectors.items[i];
        if (wgsl_node(checker, selector)->kind == WGSL_NODE_DEFAULT) {
            if (cases->default_case)
                report_repeated_case(checker, selector, cases->default_case);
            cases->default_case = selector;
            is_default = true;
            continue;
        }
        WgslOperand *value = &checker->operands.items[cases->next_value++];
        if (!wgsl_convert(checker, value, cases->type, "each case of this 'switch'"))
            continue;
        NodeId earlier = map_claim(checker->arena, &cases->seen, value->value, selector);
        if (earlier)
            report_repeated_case(checker, selector, earlier);
        VECTOR_PUSH(checker->arena, &checker->scratch, value->value);
    }
    uint32_t count = checker->scratch.count - first;
    VECTOR_RESERVE(checker->arena, &checker->scratch, 1);
    if (count > MAX_OPERANDS)
        wgsl_error_at(checker, clause->token, CODE_LIMIT, "a case has at most %d values",
                      MAX_OPERANDS);
    else
        build(&checker->builder, OP_CASE, VOID_TYPE, is_default, checker->scratch.items + first,
              count);
    checker->scratch.count = first;
}

static WgslOperand switch_selector(WgslChecker *checker, NodeId node) {
    WgslOperand selector = wgsl_value(checker, node);
    if (wgsl_is_faulty(&selector) || is_integer_scalar(selector.type))
        return selector;
    return wgsl_error(checker, node, CODE_TYPE_MISMATCH,
                      "a 'switch' chooses by an integer, not '%s'",
                      wgsl_type_name(checker, selector.type));
}

uint32_t wgsl_switch(WgslChecker *checker, const Node *node) {
    Uniformity *uniformity = &checker->uniformity;
    WgslOperand selector = switch_selector(checker, node->a);
    NodeList clauses =
        wgsl_list(checker, wgsl_node(checker, wgsl_enter_filters(checker, node->b))->a);
    uint32_t first_value = checker->operands.count;
    SwitchCases cases = {.type = push_case_values(checker, clauses, selector.type),
                         .next_value = first_value};
    wgsl_convert(checker, &selector, cases.type, "the selector");
    build_control(&checker->builder, OP_SWITCH, 0, selector.value);

    Cause before = uniformity->flow;
    Cause under_selector = flow_under(uniformity, selector.cause, node->token);
    Cause ends = 0;
    uint32_t outer_frame = checker->break_frame;
    uint32_t outer_barred = checker->barred_jumps;
    checker->break_frame = open_uniformity_frame(uniformity, FRAME_MERGE);
    checker->barred_jumps &= ~(uint32_t)BEHAVIOR_BREAK;
    uint32_t behavior = 0;
    for (uint32_t i = 0; i < clauses.count; i++) {
        const Node *clause = wgsl_node(checker, clauses.items[i]);
        build_wgsl_case(checker, clause, &cases);
        uniformity->flow = under_selector;
        behavior |= clause->kind == NODE_ERROR ? BEHAVIOR_UNKNOWN : 0;
        behavior |= check_wgsl_branch(checker, clause->b, checker->break_frame);
        ends = join_causes(uniformity, ends, uniformity->flow);
        build_control(&checker->builder, OP_BREAK, 0, 0);
    }
    close_frame(uniformity);
    checker->break_frame = outer_frame;
    checker->barred_jumps = outer_barred;
    checker->operands.count = first_value;
    build_control(&checker->builder, OP_END, 0, 0);

    if (!cases.default_case && !(behavior & BEHAVIOR_UNKNOWN)) {
        wgsl_error_at(checker, node->token, CODE_CONTROL_FLOW,
                      "a 'switch' must have a 'default' case");
        report_help(checker->diagnostics, "add 'default: {}'");
    }
    if (behavior & BEHAVIOR_BREAK || !cases.default_case)
        behavior = (behavior & ~BEHAVIOR_BREAK) | BEHAVIOR_NEXT;
    uniformity->flow = (behavior & ~BEHAVIOR_UNKNOWN) == BEHAVIOR_NEXT ? before : ends;
    return behavior;
}
