// Statements.

#include "front/kage/parse/parser.h"

// range: 'range' expression
static NodeId kage_parse_range(Parser *parser) {
    uint32_t keyword = advance(parser);
    return add_node(parser, KAGE_NODE_RANGE, keyword, kage_parse_expression(parser), 0);
}

static bool kage_is_update(TokenKind kind) {
    return kind > TOKEN_ASSIGN;
}

// Names and commas alternate from `start` up to the ':=', without so much as a parenthesis.
static void kage_expect_only_names(Parser *parser, uint32_t start) {
    for (uint32_t i = start; i < parser->at; i += 2) {
        bool is_alone = i + 1 == parser->at || parser->tokens[i + 1].kind == TOKEN_COMMA;
        if (parser->tokens[i].kind != TOKEN_NAME || !is_alone) {
            kage_fail_at(parser, i, CODE_SYNTAX, "only names can stand left of ':='",
                         "to change what exists already, use '='");
            return;
        }
    }
}

// simple: expression ('++' | '--' | UPDATE expression)? | expressions ('=' | ':=') expressions
// Where `is_range` is given, the right side may be a range, and it tells whether that was so.
static NodeId kage_parse_simple(Parser *parser, bool *is_range) {
    uint32_t start = parser->at;
    NodeId first = kage_parse_expression(parser);
    TokenKind kind = peek(parser);
    if (kind == TOKEN_INCREMENT || kind == TOKEN_DECREMENT || kage_is_update(kind)) {
        uint32_t token = advance(parser);
        NodeId value = kage_is_update(kind) ? kage_parse_expression(parser) : 0;
        return add_node(parser, KAGE_NODE_UPDATE, token, first, value);
    }
    if (kind != TOKEN_COMMA && kind != TOKEN_ASSIGN && kind != TOKEN_DEFINE)
        return first;

    uint32_t targets = kage_parse_expressions(parser, first);
    kind = peek(parser);
    if (kind == TOKEN_DEFINE)
        kage_expect_only_names(parser, start);
    if (parser->has_failed || (kind != TOKEN_ASSIGN && kind != TOKEN_DEFINE))
        return fail_wanting(parser, "'=' or ':='");
    uint32_t token = advance(parser);
    uint32_t values;
    if (is_range && peek(parser) == TOKEN_RANGE) {
        *is_range = true;
        NodeId range = kage_parse_range(parser);
        values = add_list(parser, &range, 1);
    } else {
        values = kage_parse_expressions(parser, kage_parse_expression(parser));
    }
    return add_node(parser, kind == TOKEN_DEFINE ? KAGE_NODE_DEFINE : KAGE_NODE_ASSIGN, token,
                    targets, values);
}

// Makes sure that a header's only or last part is an expression, with the block after it.
static void kage_end_condition(Parser *parser, NodeId condition) {
    uint32_t kind = kage_parsed_kind(parser, condition);
    if (kind == KAGE_NODE_ASSIGN || kind == KAGE_NODE_DEFINE || kind == KAGE_NODE_UPDATE)
        kage_fail_at(parser, parser->ast->nodes.items[condition].token, CODE_SYNTAX,
                     "expected a condition, found an assignment", "to compare, write '=='");
    if (peek(parser) != TOKEN_OPEN_BRACE)
        fail_wanting_token(parser, TOKEN_OPEN_BRACE);
}

// A ';' in a header, but not a line's end that comes too early for the block's '{'.
static bool kage_take_separator(Parser *parser) {
    if (kage_is_line_end(parser, parser->at) && peek_ahead(parser, 1) == TOKEN_OPEN_BRACE)
        return false;
    return take(parser, TOKEN_SEMICOLON);
}

// arm: 'if' (simple? ';')? expression block
static void kage_parse_arm(Parser *parser) {
    uint32_t keyword = advance(parser);
    NodeId start = 0;
    NodeId condition = peek(parser) == TOKEN_SEMICOLON ? 0 : kage_parse_simple(parser, NULL);
    if (kage_take_separator(parser)) {
        start = condition;
        condition = kage_parse_simple(parser, NULL);
    }
    kage_end_condition(parser, condition);
    if (kage_recover_at_block(parser, keyword)) {
        start = 0;
        condition = add_node(parser, NODE_ERROR, keyword, 0, 0);
    }
    NodeId body = kage_parse_block(parser);
    add_item(parser, start);
    add_item(parser, condition);
    add_item(parser, body);
}

// if: arm ('else' arm)* ('else' block)?
static NodeId kage_parse_if(Parser *parser) {
    uint32_t keyword = parser->at;
    uint32_t first = parser->pending.count;
    bool has_else;
    do {
        kage_parse_arm(parser);
        has_else = take(parser, TOKEN_ELSE);
    } while (has_else && peek(parser) == TOKEN_IF);
    if (has_else) {
        NodeId last = kage_parse_block(parser);
        add_item(parser, last);
    }
    return add_node(parser, KAGE_NODE_IF, keyword, end_list(parser, first), 0);
}

// for_header: (expressions ('=' | ':='))? range | expression? | simple? ';' expression? ';' simple?
// Fills in the parts, and returns whether the first is all there is, as it has a range.
static bool kage_parse_for_header(Parser *parser, NodeId parts[KAGE_FOR_PART_COUNT]) {
    TokenKind kind = peek(parser);
    bool is_range = kind == TOKEN_RANGE;
    if (is_range)
        parts[KAGE_FOR_START] = kage_parse_range(parser);
    else if (kind != TOKEN_SEMICOLON && kind != TOKEN_OPEN_BRACE)
        parts[KAGE_FOR_START] = kage_parse_simple(parser, &is_range);
    if (!is_range && kage_take_separator(parser)) {
        if (peek(parser) != TOKEN_SEMICOLON)
            parts[KAGE_FOR_CONDITION] = kage_parse_expression(parser);
        expect(parser, TOKEN_SEMICOLON);
        if (peek(parser) != TOKEN_OPEN_BRACE)
            parts[KAGE_FOR_STEP] = kage_parse_simple(parser, NULL);
    } else if (!is_range) {
        parts[KAGE_FOR_CONDITION] = parts[KAGE_FOR_START];
        parts[KAGE_FOR_START] = 0;
    }
    kage_end_condition(parser, is_range ? 0 : parts[KAGE_FOR_CONDITION]);
    return is_range;
}

// for: 'for' for_header block
static NodeId kage_parse_for(Parser *parser) {
    uint32_t keyword = advance(parser);
    NodeId parts[KAGE_FOR_PART_COUNT] = {0};
    if (peek(parser) == TOKEN_OPEN_PAREN && peek_ahead(parser, 1) == TOKEN_NAME &&
        (peek_ahead(parser, 2) == TOKEN_NAME || peek_ahead(parser, 2) == TOKEN_DEFINE))
        kage_fail_at(parser, parser->at, CODE_SYNTAX, "the header of a loop has no parentheses",
                     "write 'for i := 0; i < 10; i++ {'");
    bool is_range = kage_parse_for_header(parser, parts);
    if (kage_recover_at_block(parser, keyword)) {
        is_range = true;
        parts[KAGE_FOR_START] = add_node(parser, NODE_ERROR, keyword, 0, 0);
    }
    NodeId body = kage_parse_block(parser);
    if (is_range)
        return add_node(parser, KAGE_NODE_FOR_RANGE, keyword, parts[KAGE_FOR_START], body);
    return add_node(parser, KAGE_NODE_FOR, keyword, add_list(parser, parts, COUNT_OF(parts)), body);
}

// return: 'return' expressions?
static NodeId kage_parse_return(Parser *parser) {
    uint32_t keyword = advance(parser);
    uint32_t values = 0;
    if (peek(parser) != TOKEN_SEMICOLON && peek(parser) != TOKEN_CLOSE_BRACE)
        values = kage_parse_expressions(parser, kage_parse_expression(parser));
    return add_node(parser, KAGE_NODE_RETURN, keyword, values, 0);
}

static NodeId kage_fail_on_label(Parser *parser) {
    return kage_fail_lacking(parser, "labels",
                             "to leave several loops, set a 'bool' or return from a function");
}

// statement: declaration | block | if | for | return | 'break' | 'continue' | simple
static NodeId kage_parse_statement(Parser *parser) {
    TokenKind after = peek_ahead(parser, 1);
    if (UNLIKELY(after == TOKEN_DEFINE && kage_is_keyword(peek(parser))))
        return fail_wanting(parser, "a statement");
    switch (peek(parser)) {
    case TOKEN_CONST:
    case TOKEN_VAR:
    case TOKEN_TYPE_KEYWORD:
        return kage_parse_declaration(parser);
    case TOKEN_OPEN_BRACE:
        return kage_parse_block(parser);
    case TOKEN_IF:
        return kage_parse_if(parser);
    case TOKEN_FOR:
        return kage_parse_for(parser);
    case TOKEN_RETURN:
        return kage_parse_return(parser);
    case TOKEN_BREAK:
    case TOKEN_CONTINUE: {
        NodeId jump = add_node(parser, KAGE_NODE_JUMP, advance(parser), 0, 0);
        return after == TOKEN_NAME ? kage_fail_on_label(parser) : jump;
    }
    case TOKEN_SEMICOLON:
        return kage_fail_lacking(parser, "empty statements", "remove this ';'");
    case TOKEN_NAME:
        return after == TOKEN_COLON ? kage_fail_on_label(parser) : kage_parse_simple(parser, NULL);
    default:
        return kage_parse_simple(parser, NULL);
    }
}

// block: '{' (statement ';')* '}'
NodeId kage_parse_block(Parser *parser) {
    uint32_t brace = expect(parser, TOKEN_OPEN_BRACE);
    nest(parser);
    uint32_t statements = kage_parse_items(parser, kage_parse_statement, TOKEN_CLOSE_BRACE);
    parser->depth--;
    return add_node(parser, KAGE_NODE_BLOCK, brace, statements, 0);
}
