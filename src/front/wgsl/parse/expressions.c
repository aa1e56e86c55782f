// Expressions, and types, which are expressions too.

#include "front/wgsl/parse/parser.h"

uint32_t wgsl_parse_list(Parser *parser, NodeId (*parse_item)(Parser *), TokenKind closer,
                         bool may_be_empty) {
    uint32_t first = parser->pending.count;
    if (!may_be_empty || peek(parser) != closer) {
        do {
            NodeId item = parse_item(parser);
            add_item(parser, item);
        } while (take(parser, TOKEN_COMMA) && peek(parser) != closer);
    }
    expect(parser, closer);
    return end_list(parser, first);
}

// template_elaborated_ident: ident ['<' expression (',' expression)* [','] '>']
NodeId wgsl_parse_name(Parser *parser, const char *wanted) {
    if (peek(parser) != TOKEN_NAME)
        return fail_wanting(parser, wanted);
    uint32_t token = advance(parser);
    uint32_t arguments = 0;
    if (take(parser, TOKEN_OPEN_TEMPLATE))
        arguments = wgsl_parse_list(parser, wgsl_parse_expression, TOKEN_CLOSE_TEMPLATE, false);
    return add_node(parser, WGSL_NODE_NAME, token, arguments, 0);
}

// primary_expression: template_elaborated_ident ['(' arguments ')'] | literal | '(' expression ')'
static NodeId parse_wgsl_primary(Parser *parser) {
    uint32_t token = parser->at;
    if (take(parser, TOKEN_NUMBER))
        return add_node(parser, WGSL_NODE_NUMBER, token, 0, 0);
    if (take(parser, TOKEN_OPEN_PAREN)) {
        NodeId inner = wgsl_parse_expression(parser);
        expect(parser, TOKEN_CLOSE_PAREN);
        return inner;
    }
    if (take(parser, TOKEN_TRUE) || take(parser, TOKEN_FALSE))
        return add_node(parser, WGSL_NODE_BOOL, token, 0, 0);
    NodeId name = wgsl_parse_name(parser, "an expression");
    if (!take(parser, TOKEN_OPEN_PAREN))
        return name;
    uint32_t arguments = wgsl_parse_list(parser, wgsl_parse_expression, TOKEN_CLOSE_PAREN, true);
    return add_node(parser, WGSL_NODE_CALL, token, name, arguments);
}

// singular_expression: primary_expression ('[' expression ']' | '.' member_ident)*
static NodeId parse_wgsl_singular(Parser *parser) {
    uint32_t depth = parser->depth;
    NodeId node = parse_wgsl_primary(parser);
    for (;; nest(parser)) {
        uint32_t token = parser->at;
        if (take(parser, TOKEN_DOT)) {
            node = add_node(parser, WGSL_NODE_MEMBER, expect(parser, TOKEN_NAME), node, 0);
        } else if (take(parser, TOKEN_OPEN_BRACKET)) {
            NodeId index = wgsl_parse_expression(parser);
            expect(parser, TOKEN_CLOSE_BRACKET);
            node = add_node(parser, WGSL_NODE_INDEX, token, node, index);
        } else {
            parser->depth = depth;
            return node;
        }
    }
}

// unary_expression: ('-' | '!' | '~' | '*' | '&')* singular_expression
NodeId wgsl_parse_unary(Parser *parser) {
    TokenKind kind = peek(parser);
    if (kind != TOKEN_MINUS && kind != TOKEN_BANG && kind != TOKEN_TILDE && kind != TOKEN_STAR &&
        kind != TOKEN_AMPERSAND)
        return parse_wgsl_singular(parser);
    nest(parser);
    uint32_t token = advance(parser);
    NodeId operand = wgsl_parse_unary(parser);
    parser->depth--;
    return add_node(parser, WGSL_NODE_UNARY, token, operand, 0);
}

// The rules below go on from a unary expression that has been read.

static NodeId add_operand(Parser *parser, NodeId left, NodeId (*parse_rest)(Parser *, NodeId)) {
    uint32_t token = advance(parser);
    NodeId right = wgsl_parse_unary(parser);
    if (parse_rest)
        right = parse_rest(parser, right);
    return add_node(parser, WGSL_NODE_BINARY, token, left, right);
}

// multiplicative_expression: unary_expression (('*' | '/' | '%') unary_expression)*
static NodeId parse_wgsl_product(Parser *parser, NodeId node) {
    while (peek(parser) >= TOKEN_STAR && peek(parser) <= TOKEN_PERCENT)
        node = add_operand(parser, node, NULL);
    return node;
}

// shift_expression: unary_expression ('<<' | '>>') unary_expression
//                 | multiplicative_expression (('+' | '-') multiplicative_expression)*
static NodeId parse_wgsl_shift(Parser *parser, NodeId node) {
    if (peek(parser) == TOKEN_SHIFT_LEFT || peek(parser) == TOKEN_SHIFT_RIGHT)
        return add_operand(parser, node, NULL);
    node = parse_wgsl_product(parser, node);
    while (peek(parser) == TOKEN_PLUS || peek(parser) == TOKEN_MINUS)
        node = add_operand(parser, node, parse_wgsl_product);
    return node;
}

// relational_expression: shift_expression [comparison shift_expression]
static NodeId parse_wgsl_relation(Parser *parser, NodeId node) {
    node = parse_wgsl_shift(parser, node);
    if (peek(parser) >= TOKEN_EQUAL && peek(parser) <= TOKEN_GREATER_EQUAL)
        node = add_operand(parser, node, parse_wgsl_shift);
    return node;
}

// Whatever operator still follows a whole expression has no precedence over the ones in it.
COLD static NodeId mend_mixed_operators(Parser *parser, NodeId node) {
    const Token *earlier = &parser->tokens[parser->ast->nodes.items[node].token];
    report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                 "'%s' after '%s' needs parentheses to say which comes first",
                 TOKENS[peek(parser)].text, TOKENS[earlier->kind].text);
    uint32_t token = parser->at;
    while (TOKENS[peek(parser)].precedence)
        add_operand(parser, node, NULL);
    return add_node(parser, NODE_ERROR, token, 0, 0);
}

// expression: relational_expression ('&&' relational_expression)*, or the same with '||'
//           | unary_expression ('&' unary_expression)*, or the same with '|' or '^'
NodeId wgsl_parse_expression(Parser *parser) {
    nest(parser);
    NodeId node = wgsl_parse_unary(parser);
    TokenKind kind = peek(parser);
    if (kind >= TOKEN_BAR && kind <= TOKEN_AMPERSAND) {
        while (peek(parser) == kind)
            node = add_operand(parser, node, NULL);
    } else if (TOKENS[kind].precedence) {
        node = parse_wgsl_relation(parser, node);
        kind = peek(parser);
        while ((kind == TOKEN_AND || kind == TOKEN_OR) && peek(parser) == kind)
            node = add_operand(parser, node, parse_wgsl_relation);
    }
    if (UNLIKELY(TOKENS[peek(parser)].precedence))
        node = mend_mixed_operators(parser, node);
    parser->depth--;
    return node;
}
