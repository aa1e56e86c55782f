// Statements. Where each may stand is for the checker to say.

#include "front/wgsl/parse/parser.h"

static NodeId parse_wgsl_statement(Parser *parser);

static NodeId parse_braced(Parser *parser, NodeId (*parse_item)(Parser *)) {
    if (peek(parser) != TOKEN_OPEN_BRACE)
        return fail_wanting(parser, "'{'");
    nest(parser);
    uint32_t token = advance(parser);
    uint32_t items = parse_items(parser, parse_item, TOKEN_CLOSE_BRACE, REACHES_ITS_BLOCK);
    parser->depth--;
    return add_node(parser, WGSL_NODE_BLOCK, token, items, 0);
}

static NodeId parse_bare_block(Parser *parser) {
    return parse_braced(parser, parse_wgsl_statement);
}

// compound_statement: attribute* '{' statement* '}'
NodeId wgsl_parse_block(Parser *parser) {
    return wgsl_parse_attributed(parser, parse_bare_block);
}

static bool is_at_decrement(const Parser *parser) {
    const Token *token = &parser->tokens[parser->at];
    return token[0].kind == TOKEN_MINUS && token[1].kind == TOKEN_MINUS &&
           token[1].position == token[0].position + 1;
}

// func_call_statement | variable_updating_statement
static NodeId parse_update(Parser *parser) {
    TokenKind first = peek(parser);
    if (take(parser, TOKEN_UNDERSCORE)) {
        uint32_t token = expect(parser, TOKEN_ASSIGN);
        NodeId value = wgsl_parse_expression(parser);
        return add_node(parser, WGSL_NODE_ASSIGN, token, 0, value);
    }
    if (first != TOKEN_NAME && first != TOKEN_OPEN_PAREN && first != TOKEN_STAR &&
        first != TOKEN_AMPERSAND)
        return fail_wanting(parser, "a statement");
    NodeId target = wgsl_parse_unary(parser);
    uint32_t token = parser->at;
    if (peek(parser) >= TOKEN_ASSIGN) {
        advance(parser);
        NodeId value = wgsl_parse_expression(parser);
        return add_node(parser, WGSL_NODE_ASSIGN, token, target, value);
    }
    if (peek(parser) == TOKEN_INCREMENT || is_at_decrement(parser)) {
        parser->at += peek(parser) == TOKEN_INCREMENT ? 1 : 2;
        return add_node(parser, WGSL_NODE_ASSIGN, token, target, 0);
    }
    if (first == TOKEN_NAME && parser->ast->nodes.items[target].kind == WGSL_NODE_CALL)
        return target;
    return fail_wanting(parser, "an assignment or a call");
}

static NodeId parse_definition_or_update(Parser *parser) {
    TokenKind kind = peek(parser);
    bool defines = kind == TOKEN_VAR || kind == TOKEN_LET || kind == TOKEN_CONST;
    return defines ? wgsl_parse_definition(parser) : parse_update(parser);
}

// if_statement: 'if' expression compound ('else' 'if' expression compound)* ['else' compound]
static NodeId parse_wgsl_if(Parser *parser) {
    uint32_t token = parser->at;
    uint32_t first = parser->pending.count;
    do {
        bool is_last = !take(parser, TOKEN_IF);
        if (!is_last) {
            NodeId condition = wgsl_parse_expression(parser);
            add_item(parser, condition);
        }
        NodeId block = wgsl_parse_block(parser);
        add_item(parser, block);
        if (is_last)
            break;
    } while (take(parser, TOKEN_ELSE));
    return add_node(parser, WGSL_NODE_IF, token, end_list(parser, first), 0);
}

// case_selector: 'default' | expression
static void parse_case_selector(Parser *parser) {
    uint32_t token = parser->at;
    NodeId selector = take(parser, TOKEN_DEFAULT) ? add_node(parser, WGSL_NODE_DEFAULT, token, 0, 0)
                                                  : wgsl_parse_expression(parser);
    add_item(parser, selector);
}

static bool is_at_case_body(const Parser *parser) {
    TokenKind kind = peek(parser);
    return kind == TOKEN_COLON || kind == TOKEN_OPEN_BRACE || kind == TOKEN_AT;
}

// switch_clause: ('case' case_selector (',' case_selector)* [','] | 'default') [':'] compound
static NodeId parse_wgsl_case(Parser *parser) {
    uint32_t token = parser->at;
    uint32_t first = parser->pending.count;
    if (peek(parser) == TOKEN_DEFAULT) {
        parse_case_selector(parser);
    } else if (take(parser, TOKEN_CASE)) {
        do {
            parse_case_selector(parser);
        } while (take(parser, TOKEN_COMMA) && !is_at_case_body(parser));
    } else {
        return fail_wanting(parser, "'case' or 'default'");
    }
    uint32_t selectors = end_list(parser, first);
    take(parser, TOKEN_COLON);
    NodeId body = wgsl_parse_block(parser);
    return add_node(parser, WGSL_NODE_CASE, token, selectors, body);
}

static NodeId parse_cases(Parser *parser) {
    return parse_braced(parser, parse_wgsl_case);
}

// switch_statement: 'switch' expression attribute* '{' switch_clause+ '}'
static NodeId parse_wgsl_switch(Parser *parser) {
    uint32_t token = advance(parser);
    NodeId selector = wgsl_parse_expression(parser);
    NodeId cases = wgsl_parse_attributed(parser, parse_cases);
    return add_node(parser, WGSL_NODE_SWITCH, token, selector, cases);
}

// 'loop' compound | 'while' expression compound
// | 'for' '(' [for_init] ';' [expression] ';' [for_update] ')' compound
static NodeId parse_wgsl_loop(Parser *parser) {
    TokenKind kind = peek(parser);
    uint32_t token = advance(parser);
    NodeId parts[WGSL_LOOP_PART_COUNT] = {0};
    if (kind == TOKEN_WHILE)
        parts[WGSL_LOOP_CONDITION] = wgsl_parse_expression(parser);
    if (kind == TOKEN_FOR) {
        expect(parser, TOKEN_OPEN_PAREN);
        if (peek(parser) != TOKEN_SEMICOLON)
            parts[WGSL_LOOP_START] = parse_definition_or_update(parser);
        expect(parser, TOKEN_SEMICOLON);
        if (peek(parser) != TOKEN_SEMICOLON)
            parts[WGSL_LOOP_CONDITION] = wgsl_parse_expression(parser);
        expect(parser, TOKEN_SEMICOLON);
        if (peek(parser) != TOKEN_CLOSE_PAREN)
            parts[WGSL_LOOP_STEP] = parse_update(parser);
        expect(parser, TOKEN_CLOSE_PAREN);
    }
    parts[WGSL_LOOP_BODY] = wgsl_parse_block(parser);
    return add_node(parser, WGSL_NODE_LOOP, token, add_list(parser, parts, COUNT_OF(parts)), 0);
}

// 'break' ['if' expression] | 'continue' | 'discard' | 'return' [expression]
static NodeId parse_wgsl_jump(Parser *parser) {
    TokenKind kind = peek(parser);
    uint32_t token = advance(parser);
    bool is_conditional = kind == TOKEN_BREAK && take(parser, TOKEN_IF);
    bool has_value = kind == TOKEN_RETURN && peek(parser) != TOKEN_SEMICOLON &&
                     peek(parser) != TOKEN_CLOSE_BRACE;
    NodeId value = is_conditional || has_value ? wgsl_parse_expression(parser) : 0;
    return add_node(parser, is_conditional ? WGSL_NODE_BREAK_IF : WGSL_NODE_JUMP, token, value, 0);
}

COLD static NodeId report_misplaced_attributes(Parser *parser) {
    if (parser->has_failed)
        return fail_wanting(parser, "a statement");
    uint32_t token = parser->at;
    while (parser->tokens[token].kind != TOKEN_AT)
        token--;
    report_error(parser->diagnostics, parser_span(parser, token + 1), CODE_ATTRIBUTE,
                 "of all statements, only a block, a loop, 'if' and 'switch' take attributes");
    return parse_wgsl_statement(parser);
}

// The statements that may have attributes.
static NodeId parse_braced_statement(Parser *parser) {
    switch (peek(parser)) {
    case TOKEN_IF:
        return parse_wgsl_if(parser);
    case TOKEN_SWITCH:
        return parse_wgsl_switch(parser);
    case TOKEN_LOOP:
    case TOKEN_FOR:
    case TOKEN_WHILE:
        return parse_wgsl_loop(parser);
    case TOKEN_OPEN_BRACE:
        return parse_bare_block(parser);
    default:
        return report_misplaced_attributes(parser);
    }
}

// Gives 0 for an empty statement.
static NodeId parse_wgsl_statement(Parser *parser) {
    NodeId statement = 0;
    switch (peek(parser)) {
    case TOKEN_AT:
    case TOKEN_IF:
    case TOKEN_SWITCH:
    case TOKEN_LOOP:
    case TOKEN_FOR:
    case TOKEN_WHILE:
    case TOKEN_OPEN_BRACE:
        return wgsl_parse_attributed(parser, parse_braced_statement);
    case TOKEN_CONTINUING: {
        uint32_t token = advance(parser);
        NodeId body = wgsl_parse_block(parser);
        return add_node(parser, WGSL_NODE_CONTINUING, token, body, 0);
    }
    case TOKEN_BREAK:
    case TOKEN_CONTINUE:
    case TOKEN_DISCARD:
    case TOKEN_RETURN:
        statement = parse_wgsl_jump(parser);
        break;
    case TOKEN_CONST_ASSERT:
        statement = wgsl_parse_assertion(parser);
        break;
    case TOKEN_SEMICOLON:
        break;
    default:
        statement = parse_definition_or_update(parser);
        break;
    }
    expect(parser, TOKEN_SEMICOLON);
    return statement;
}
