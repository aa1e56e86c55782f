// Expressions and types.

#include "front/kage/parse/parser.h"

static NodeId kage_fail_on_pointer(Parser *parser) {
    if (parser->at > 0 && peek(parser) == TOKEN_STAR &&
        parser->tokens[parser->at - 1].kind == TOKEN_STAR)
        return kage_fail_lacking(parser, "'**'", "for a power, use 'pow(x, y)'");
    return kage_fail_lacking(parser, "pointers", "pass values, and return what changes");
}

// array_type: '[' (expression | '...') ']' type
static NodeId kage_parse_array_type(Parser *parser) {
    if (peek_ahead(parser, 1) == TOKEN_CLOSE_BRACKET)
        return kage_fail_lacking(parser, "slices",
                                 "give the length, as in '[4]float', or '[...]float' in a literal");
    uint32_t bracket = advance(parser);
    nest(parser);
    NodeId length = take(parser, TOKEN_ELLIPSIS) ? 0 : kage_parse_expression(parser);
    expect(parser, TOKEN_CLOSE_BRACKET);
    NodeId element = kage_parse_type(parser);
    parser->depth--;
    return add_node(parser, KAGE_NODE_ARRAY_TYPE, bracket, length, element);
}

// type: NAME | array_type
NodeId kage_parse_type(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_NAME:
        return add_node(parser, KAGE_NODE_NAME, advance(parser), 0, 0);
    case TOKEN_OPEN_BRACKET:
        return kage_parse_array_type(parser);
    case TOKEN_STAR:
        return kage_fail_on_pointer(parser);
    case TOKEN_FUNC:
        return kage_fail_lacking(parser, "function types", "call the function by its name");
    case TOKEN_ELLIPSIS:
        return kage_fail_lacking(parser, "variadic functions", "pass an array");
    default:
        return fail_wanting(parser, "a type");
    }
}

// operand: NAME | NUMBER | '(' expression ')' | array_type
static NodeId kage_parse_operand(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_NAME:
        return add_node(parser, KAGE_NODE_NAME, advance(parser), 0, 0);
    case TOKEN_NUMBER:
        return add_node(parser, KAGE_NODE_NUMBER, advance(parser), 0, 0);
    case TOKEN_OPEN_PAREN: {
        advance(parser);
        nest(parser);
        NodeId inner = kage_parse_expression(parser);
        parser->depth--;
        expect(parser, TOKEN_CLOSE_PAREN);
        return inner;
    }
    case TOKEN_OPEN_BRACKET:
        return kage_parse_array_type(parser);
    case TOKEN_FUNC:
        return kage_fail_lacking(parser, "functions inside functions",
                                 "declare it at the top level, and pass it what it needs");
    default:
        return fail_wanting(parser, "an expression");
    }
}

// arguments: (expression (',' expression)* ','?)? CLOSER
static uint32_t kage_parse_arguments(Parser *parser, TokenKind closer) {
    uint32_t first = parser->pending.count;
    for (bool goes_on = !take(parser, closer); goes_on;
         goes_on = kage_list_goes_on(parser, closer)) {
        NodeId item = kage_parse_expression(parser);
        add_item(parser, item);
    }
    return end_list(parser, first);
}

// suffix: '.' NAME | '[' expression ']' | '(' arguments | '{' arguments
static NodeId kage_parse_suffix(Parser *parser, NodeId base) {
    TokenKind kind = peek(parser);
    uint32_t token = advance(parser);
    if (kind == TOKEN_DOT) {
        if (peek(parser) == TOKEN_OPEN_PAREN)
            return kage_fail_lacking(parser, "type assertions", "convert it, as with 'float(x)'");
        token = expect(parser, TOKEN_NAME);
        return add_node(parser, KAGE_NODE_SELECTOR, token, base, 0);
    }
    if (kind == TOKEN_OPEN_BRACKET) {
        NodeId index = peek(parser) == TOKEN_COLON ? 0 : kage_parse_expression(parser);
        if (peek(parser) == TOKEN_COLON)
            return kage_fail_lacking(parser, "slices", "index the array, or copy it whole");
        expect(parser, TOKEN_CLOSE_BRACKET);
        return add_node(parser, KAGE_NODE_INDEX, token, base, index);
    }
    uint32_t list = kage_parse_arguments(parser, kind + 1);
    return add_node(parser, kind == TOKEN_OPEN_PAREN ? KAGE_NODE_CALL : KAGE_NODE_COMPOSITE, token,
                    base, list);
}

static bool kage_has_suffix(const Parser *parser, NodeId base) {
    TokenKind kind = peek(parser);
    if (kind != TOKEN_OPEN_BRACE)
        return kind == TOKEN_DOT || kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET;
    return kage_parsed_kind(parser, base) == KAGE_NODE_ARRAY_TYPE &&
           parser->tokens[parser->at - 1].kind == TOKEN_NAME;
}

// unary: ('+' | '-' | '!' | '^') unary | operand suffix*
static NodeId kage_parse_unary(Parser *parser) {
    TokenKind kind = peek(parser);
    uint32_t depth = parser->depth;
    NodeId node;
    if (kind == TOKEN_MINUS || kind == TOKEN_BANG || kind == TOKEN_PLUS || kind == TOKEN_CARET) {
        uint32_t token = advance(parser);
        nest(parser);
        node = add_node(parser, KAGE_NODE_UNARY, token, kage_parse_unary(parser), 0);
    } else if (UNLIKELY(kind == TOKEN_AMPERSAND || kind == TOKEN_STAR) &&
               !kage_is_line_end(parser, parser->at - 1)) {
        node = kage_fail_on_pointer(parser);
    } else {
        for (node = kage_parse_operand(parser); kage_has_suffix(parser, node);) {
            nest(parser);
            node = kage_parse_suffix(parser, node);
        }
    }
    parser->depth = depth;
    return node;
}

// binary: unary (OPERATOR unary)*, where the operators bind at least as tightly as `loosest`
static NodeId kage_parse_binary(Parser *parser, uint32_t loosest) {
    NodeId left = kage_parse_unary(parser);
    for (uint32_t precedence; (precedence = KAGE_OPERATORS[peek(parser)].precedence) >= loosest;) {
        uint32_t token = advance(parser);
        NodeId right = kage_parse_binary(parser, precedence + 1);
        left = add_node(parser, KAGE_NODE_BINARY, token, left, right);
    }
    return left;
}

NodeId kage_parse_expression(Parser *parser) {
    return kage_parse_binary(parser, 1);
}

// expressions: expression (',' expression)*
uint32_t kage_parse_expressions(Parser *parser, NodeId first) {
    uint32_t start = parser->pending.count;
    add_item(parser, first);
    while (take(parser, TOKEN_COMMA)) {
        NodeId item = kage_parse_expression(parser);
        add_item(parser, item);
    }
    return end_list(parser, start);
}
