// Parses statements.

#include "front/glsl/parse/parser.h"

static NodeId parse_statement(Parser *parser);

// compound: '{' statement* '}'
NodeId parse_compound(Parser *parser) {
    nest(parser);
    uint32_t token = expect(parser, TOKEN_OPEN_BRACE);
    uint32_t statements =
        parse_items(parser, parse_statement, TOKEN_CLOSE_BRACE, REACHES_ITS_BLOCK);
    parser->depth--;
    return add_node(parser, NODE_COMPOUND, token, statements, 0);
}

// What an 'if' or a loop governs, which is one level of nesting with or without braces.
static NodeId parse_body(Parser *parser) {
    if (peek(parser) == TOKEN_OPEN_BRACE)
        return parse_compound(parser);
    nest(parser);
    NodeId body = parse_statement(parser);
    parser->depth--;
    return body;
}

// attributes: ('[' '[' attribute (',' attribute)* ']' ']')*
// attribute: NAME ['(' conditional ')']
void parse_attributes(Parser *parser) {
    while (take(parser, TOKEN_OPEN_BRACKET)) {
        expect(parser, TOKEN_OPEN_BRACKET);
        do {
            uint32_t name = expect(parser, TOKEN_NAME);
            NodeId value = 0;
            if (take(parser, TOKEN_OPEN_PAREN)) {
                value = parse_conditional(parser);
                expect(parser, TOKEN_CLOSE_PAREN);
            }
            add_item(parser, add_node(parser, NODE_ATTRIBUTE, name, value, 0));
        } while (take(parser, TOKEN_COMMA));
        expect(parser, TOKEN_CLOSE_BRACKET);
        expect(parser, TOKEN_CLOSE_BRACKET);
    }
}

static NodeId parse_parenthesized(Parser *parser, NodeId (*parse_inner)(Parser *)) {
    expect(parser, TOKEN_OPEN_PAREN);
    NodeId inner = parse_inner(parser);
    expect(parser, TOKEN_CLOSE_PAREN);
    return inner;
}

// if: 'if' '(' expression ')' statement ('else' 'if' '(' expression ')' statement)*
//     ['else' statement]
static NodeId parse_if(Parser *parser) {
    uint32_t token = advance(parser);
    uint32_t first = parser->pending.count;
    bool has_else;
    do {
        add_item(parser, parse_parenthesized(parser, parse_expression));
        add_item(parser, parse_body(parser));
        has_else = take(parser, TOKEN_ELSE);
    } while (has_else && take(parser, TOKEN_IF));
    if (has_else)
        add_item(parser, parse_body(parser));
    return add_node(parser, NODE_IF, token, end_list(parser, first), 0);
}

// simple_statement: ';' | declaration | expression ';'
static NodeId parse_simple_statement(Parser *parser) {
    if (peek(parser) == TOKEN_SEMICOLON)
        return add_node(parser, NODE_EMPTY, advance(parser), 0, 0);
    if (starts_declaration(parser))
        return parse_declaration(parser);
    NodeId expression = parse_expression(parser);
    expect(parser, TOKEN_SEMICOLON);
    return expression;
}

// loop: 'for' '(' simple_statement [loop_condition] ';' [expression] ')' statement
//     | 'while' '(' loop_condition ')' statement
//     | 'do' statement 'while' '(' expression ')' ';'
static NodeId parse_loop(Parser *parser) {
    TokenKind kind = peek(parser);
    uint32_t token = advance(parser);
    NodeId parts[LOOP_PART_COUNT] = {0};
    if (kind == TOKEN_FOR) {
        expect(parser, TOKEN_OPEN_PAREN);
        parts[LOOP_START] = parse_simple_statement(parser);
        if (peek(parser) != TOKEN_SEMICOLON)
            parts[LOOP_CONDITION] = parse_loop_condition(parser);
        expect(parser, TOKEN_SEMICOLON);
        if (peek(parser) != TOKEN_CLOSE_PAREN)
            parts[LOOP_STEP] = parse_expression(parser);
        expect(parser, TOKEN_CLOSE_PAREN);
    } else if (kind == TOKEN_WHILE) {
        parts[LOOP_CONDITION] = parse_parenthesized(parser, parse_loop_condition);
    }
    parts[LOOP_BODY] = parse_body(parser);
    if (kind == TOKEN_DO) {
        expect(parser, TOKEN_WHILE);
        parts[LOOP_CONDITION] = parse_parenthesized(parser, parse_expression);
        expect(parser, TOKEN_SEMICOLON);
    }
    return add_node(parser, NODE_LOOP, token, add_list(parser, parts, COUNT_OF(parts)), 0);
}

// switch: 'switch' '(' expression ')' compound
static NodeId parse_switch(Parser *parser) {
    uint32_t token = advance(parser);
    NodeId selector = parse_parenthesized(parser, parse_expression);
    return add_node(parser, NODE_SWITCH, token, selector, parse_compound(parser));
}

// case: 'case' expression ':' | 'default' ':'
static NodeId parse_case(Parser *parser) {
    bool has_value = peek(parser) == TOKEN_CASE;
    uint32_t token = advance(parser);
    NodeId value = has_value ? parse_expression(parser) : 0;
    expect(parser, TOKEN_COLON);
    return add_node(parser, NODE_CASE, token, value, 0);
}

// jump: ('return' [expression] | 'break' | 'continue' | 'discard' | ...) ';'
static NodeId parse_jump(Parser *parser) {
    bool returns = peek(parser) == TOKEN_RETURN;
    uint32_t token = advance(parser);
    NodeId value = returns && peek(parser) != TOKEN_SEMICOLON ? parse_expression(parser) : 0;
    expect(parser, TOKEN_SEMICOLON);
    return add_node(parser, NODE_JUMP, token, value, 0);
}

// attributed: attributes (if | switch | loop)
static NodeId parse_attributed(Parser *parser) {
    uint32_t token = parser->at;
    uint32_t first = parser->pending.count;
    parse_attributes(parser);
    uint32_t attributes = end_list(parser, first);
    if (peek(parser) < TOKEN_IF || peek(parser) > TOKEN_SWITCH)
        return fail_wanting(parser, "'if', 'switch' or a loop after the attribute");
    return add_node(parser, NODE_ATTRIBUTED, token, attributes, parse_statement(parser));
}

static NodeId parse_statement(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_OPEN_BRACE:
        return parse_compound(parser);
    case TOKEN_OPEN_BRACKET:
        return parse_attributed(parser);
    case TOKEN_IF:
        return parse_if(parser);
    case TOKEN_FOR:
    case TOKEN_WHILE:
    case TOKEN_DO:
        return parse_loop(parser);
    case TOKEN_SWITCH:
        return parse_switch(parser);
    case TOKEN_CASE:
    case TOKEN_DEFAULT:
        return parse_case(parser);
    default:
        if (peek(parser) >= TOKEN_BREAK && peek(parser) <= TOKEN_TERMINATE_RAY)
            return parse_jump(parser);
        return parse_simple_statement(parser);
    }
}
