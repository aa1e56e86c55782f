// Operators. All but '&&', '||' and those of pointers are rows of tables/functions.def.

#include "front/wgsl/check/checker.h"

WgslOperand wgsl_operate(WgslChecker *checker, NodeId node, TokenKind kind, WgslOperand *operands,
                         uint32_t count) {
    if (wgsl_is_faulty(&operands[0]) || wgsl_is_faulty(&operands[count - 1]))
        return wgsl_faulty(node);
    return wgsl_call_built_in(checker, node, WGSL_OPERATORS[kind], operands, count);
}

static WgslOperand take_address(WgslChecker *checker, NodeId node) {
    WgslOperand operand = wgsl_expression(checker, wgsl_node(checker, node)->a);
    if (wgsl_is_faulty(&operand))
        return operand;
    if (!(operand.form & WGSL_IS_REFERENCE))
        return wgsl_error(checker, node, CODE_OPERANDS, "%s has no address",
                          wgsl_is_handle(operand.type) ? "a texture or a sampler"
                                                       : "this is a value, not a variable, and so");
    if (operand.form & WGSL_IS_COMPONENT)
        return wgsl_error(checker, node, CODE_OPERANDS, "a component of a vector has no address");
    operand.type = wgsl_pointer_type(checker->module, operand.type, operand.space, operand.access);
    operand.form &= (uint8_t)~WGSL_IS_REFERENCE;
    operand.node = node;
    return operand;
}

WgslOperand wgsl_unary(WgslChecker *checker, NodeId node) {
    TokenKind kind = checker->tokens[wgsl_node(checker, node)->token].kind;
    if (kind == TOKEN_AMPERSAND)
        return take_address(checker, node);
    WgslOperand operand = wgsl_value(checker, wgsl_node(checker, node)->a);
    if (kind != TOKEN_STAR || wgsl_is_faulty(&operand))
        return wgsl_operate(checker, node, kind, &operand, 1);
    if (operand.type->kind != TYPE_PLACE) {
        wgsl_error(checker, node, CODE_OPERANDS, "'*' takes a pointer, not '%s'",
                   wgsl_type_name(checker, operand.type));
        if (checker->tokens[wgsl_node(checker, node)->token - 1].kind == TOKEN_STAR)
            report_help(checker->diagnostics, "for a power, use 'pow(x, y)'");
        return wgsl_faulty(node);
    }
    wgsl_dereference(&operand);
    operand.node = node;
    return operand;
}

// The branch is taken out again if the right side is skipped, or leaves no code.
NO_INLINE static WgslOperand short_circuit(WgslChecker *checker, NodeId node, WgslOperand left) {
    Builder *builder = &checker->builder;
    Uniformity *uniformity = &checker->uniformity;
    uint32_t token = wgsl_node(checker, node)->token;
    bool is_or = checker->tokens[token].kind == TOKEN_OR;
    const char *what = is_or ? "each side of '||'" : "each side of '&&'";
    bool is_sound = wgsl_convert(checker, &left, BOOL_TYPE, what);
    Value decisive = constant_bool(checker->module, is_or);

    Phase unevaluated = checker->unevaluated;
    Cause flow = uniformity->flow;
    if (left.value == decisive && left.phase < unevaluated)
        checker->unevaluated = left.phase;
    uniformity->flow = flow_under(uniformity, left.cause, token);
    Value start = begin_short_circuit(builder, is_or, is_sound ? left.value : decisive);
    uint32_t opened = builder->function->code.count;
    WgslOperand right = wgsl_value(checker, wgsl_node(checker, node)->b);
    checker->unevaluated = unevaluated;
    uniformity->flow = flow;
    if (!wgsl_convert(checker, &right, BOOL_TYPE, what) || !is_sound)
        return wgsl_faulty(node);

    if (left.value == decisive || builder->function->code.count == opened) {
        builder->function->code.count = start;
        if (!is_known(checker->module, left.value))
            left.value =
                build_binary(builder, is_or ? OP_OR : OP_AND, BOOL_TYPE, left.value, right.value);
        else if (left.value != decisive)
            left.value = right.value;
    } else {
        left.value = end_short_circuit(builder, is_or, right.value);
    }
    left.node = node;
    left.phase = (uint8_t)later_phase(left.phase, right.phase);
    left.cause = join_causes(uniformity, left.cause, right.cause);
    return left;
}

// A long sum is as deep as it is long, so this walks down the left side in a loop.
WgslOperand wgsl_binary(WgslChecker *checker, NodeId node) {
    uint32_t first = checker->scratch.count;
    for (; wgsl_node(checker, node)->kind == WGSL_NODE_BINARY; node = wgsl_node(checker, node)->a)
        VECTOR_PUSH(checker->arena, &checker->scratch, node);
    WgslOperand sides[2];
    sides[0] = wgsl_value(checker, node);
    while (checker->scratch.count > first) {
        node = checker->scratch.items[--checker->scratch.count];
        TokenKind kind = checker->tokens[wgsl_node(checker, node)->token].kind;
        if (kind == TOKEN_AND || kind == TOKEN_OR) {
            sides[0] = short_circuit(checker, node, sides[0]);
        } else {
            sides[1] = wgsl_value(checker, wgsl_node(checker, node)->b);
            sides[0] = wgsl_operate(checker, node, kind, sides, 2);
        }
    }
    return sides[0];
}
