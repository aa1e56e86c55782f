// The parser's lists, and how it recovers from errors.

#include "front/kage/parse/parser.h"

static const NodeInfo KAGE_NODES[KAGE_NODE_KIND_COUNT] = {
#define NODE(identifier, a, b) [KAGE_NODE_##identifier] = {#identifier, {HOLDS_##a, HOLDS_##b}},
#include "front/kage/tables/nodes.def"
#undef NODE
};

// Whether a function is declared from a line's first column, as none inside another would be.
static bool kage_starts_function(const Parser *parser, uint32_t index) {
    const Token *token = &parser->tokens[index];
    return token->kind == TOKEN_FUNC && token->flags & STARTS_LINE && token[1].kind == TOKEN_NAME;
}

// Whether a faulty item ends with this ';', which is outside all its braces.
static bool kage_ends_faulty_item(const Parser *parser, uint32_t start, uint32_t index,
                                  uint32_t open_parentheses) {
    TokenKind keyword = parser->tokens[start].kind;
    TokenKind next = parser->tokens[index + 1].kind;
    if (index < parser->failed_at || next == TOKEN_ELSE)
        return false;
    if (open_parentheses && (keyword == TOKEN_UNSUPPORTED || next == TOKEN_CLOSE_PAREN))
        return false;
    if (kage_is_line_end(parser, index))
        return next != TOKEN_OPEN_BRACE;
    bool has_header = keyword == TOKEN_FOR || keyword == TOKEN_IF || keyword == TOKEN_SWITCH;
    return !has_header || parser->tokens[index - 1].kind == TOKEN_CLOSE_BRACE;
}

// At the top level, what is indented after an error is most likely the rest of a function's body.
static bool kage_resumes_top_level(const Token *token) {
    return token->kind == TOKEN_FUNC ||
           (token->flags & STARTS_LINE && token->kind != TOKEN_CLOSE_BRACE);
}

// Moves past the faulty item that began at `start`.
static void kage_recover(Parser *parser, uint32_t start, TokenKind closer) {
    uint32_t braces = 0;
    uint32_t parentheses = 0;
    uint32_t index = start;
    for (bool is_done = false; !is_done && index < parser->end; index++) {
        TokenKind kind = parser->tokens[index].kind;
        bool closes = kind == closer && !braces && (kind == TOKEN_CLOSE_BRACE || !parentheses);
        if (index >= parser->failed_at && index > start &&
            (closes || kage_starts_function(parser, index)))
            break;
        braces += kind == TOKEN_OPEN_BRACE;
        braces -= kind == TOKEN_CLOSE_BRACE && braces > 0;
        parentheses += kind == TOKEN_OPEN_PAREN;
        parentheses -= kind == TOKEN_CLOSE_PAREN && parentheses > 0;
        is_done = kind == TOKEN_SEMICOLON && braces == 0 &&
                  kage_ends_faulty_item(parser, start, index, parentheses) &&
                  (closer != TOKEN_END || kage_resumes_top_level(&parser->tokens[index + 1]));
    }
    excuse_tokens(parser, start, index);
    parser->at = index;
    // At the end of the file, the missing braces are no news.
    parser->has_failed = index == parser->end;
}

bool kage_recover_at_block(Parser *parser, uint32_t start) {
    if (!parser->has_failed)
        return false;
    // The block starts at the last outermost '{' on the line. Any before it belong to literals.
    uint32_t block = 0;
    uint32_t braces = 0;
    for (uint32_t i = start; i < parser->end && !kage_starts_function(parser, i + 1); i++) {
        TokenKind kind = parser->tokens[i].kind;
        bool is_past = i >= parser->failed_at;
        if (kind == TOKEN_OPEN_BRACE && braces++ == 0 && is_past)
            block = i;
        if (kind == TOKEN_CLOSE_BRACE && braces-- == 0)
            break;
        if (is_past && kage_is_line_end(parser, i) &&
            (block || parser->tokens[i + 1].kind != TOKEN_OPEN_BRACE))
            break;
    }
    if (block) {
        excuse_tokens(parser, start, block);
        parser->at = block;
        parser->has_failed = false;
    }
    return true;
}

bool kage_list_goes_on(Parser *parser, TokenKind closer) {
    if (take(parser, TOKEN_COMMA))
        return !take(parser, closer);
    if (take(parser, closer))
        return false;
    const char *text = TOKENS[closer].text;
    if (kage_is_line_end(parser, parser->at) && peek_ahead(parser, 1) == closer) {
        report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                     "expected ',' at the end of the line");
        report_help(parser->diagnostics,
                    "the last item needs one too, unless the '%s' is on its line", text);
        parser->at += 2;
    } else if (peek(parser) == TOKEN_ELLIPSIS) {
        kage_fail_lacking(parser, "variadic functions", "pass an array");
    } else if (peek(parser) == TOKEN_COLON && closer == TOKEN_CLOSE_BRACE) {
        kage_fail_lacking(parser, "keys in literals", "list the elements in order");
    } else {
        fail_wanting(parser, format_string(parser->arena, "',' or '%s'", text));
    }
    return false;
}

// Whether all that is still open should have been closed by now.
static bool kage_is_at_top_level(const Parser *parser) {
    return peek(parser) == TOKEN_END || kage_starts_function(parser, parser->at);
}

// For the closers further out this repeats itself, and so is dropped.
COLD static void kage_report_unclosed(const Parser *parser, uint32_t opener, TokenKind closer) {
    report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                 "expected '%s' before %s", TOKENS[closer].text,
                 parser->at == parser->end ? TOKENS[TOKEN_END].text : "this function");
    report_note(parser->diagnostics, parser_span(parser, opener), "this is still open");
}

static void kage_end_item(Parser *parser, TokenKind closer) {
    if (!take(parser, TOKEN_SEMICOLON) && peek(parser) != closer && !kage_is_at_top_level(parser))
        fail_wanting(parser, "the end of the line");
}

uint32_t kage_parse_items(Parser *parser, KageRule *parse_item, TokenKind closer) {
    uint32_t opener = parser->at - 1;
    uint32_t first = parser->pending.count;
    while (peek(parser) != closer && (closer == TOKEN_END || !kage_is_at_top_level(parser))) {
        uint32_t start = parser->at;
        uint32_t count = parser->pending.count;
        NodeId item = parse_item(parser);
        bool is_whole = !parser->has_failed;
        kage_end_item(parser, closer);
        if (UNLIKELY(parser->has_failed)) {
            parser->pending.count = count;
            if (!is_whole || kage_parsed_kind(parser, item) != KAGE_NODE_FUNCTION)
                item = add_node(parser, NODE_ERROR, parser->failed_at, 0, 0);
            kage_recover(parser, start, closer);
        }
        add_item(parser, item);
    }
    if (closer != TOKEN_END && !take(parser, closer) && !parser->has_failed)
        kage_report_unclosed(parser, opener, closer);
    return end_list(parser, first);
}

// package_clause: 'package' NAME ';'
static void kage_parse_package(Parser *parser) {
    if (!take(parser, TOKEN_PACKAGE)) {
        report_error(parser->diagnostics, parser_span(parser, 0), CODE_SYNTAX,
                     "a Kage shader starts with its package clause");
        report_help(parser->diagnostics, "add 'package main'");
        return;
    }
    expect(parser, TOKEN_NAME);
    kage_end_item(parser, TOKEN_END);
    if (parser->has_failed)
        kage_recover(parser, 0, TOKEN_END);
}

// file: package_clause (top_level ';')*
void kage_parse(KageUnit *unit) {
    Parser parser = {.arena = unit->module->arena,
                     .names = &unit->module->names,
                     .diagnostics = unit->diagnostics,
                     .ast = &unit->ast,
                     .report_wanting = kage_report_wanting};
    parser_begin(&parser, &unit->tokens, KAGE_NODES);
    kage_parse_package(&parser);
    unit->ast.declarations = kage_parse_items(&parser, kage_parse_top_level, TOKEN_END);
}
