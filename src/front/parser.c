#include "front/parser.h"

void parser_begin(Parser *parser, const TokenVector *tokens, const NodeInfo *kinds) {
    enum {
        MEMORY_PER_TOKEN = 2048 // that all later phases together may take
    };
    arena_allow(parser->arena, (uint64_t)tokens->count * MEMORY_PER_TOKEN);
    parser->most_depth = parser->diagnostics->limits.nesting;
    parser->tokens = tokens->items;
    parser->end = tokens->count - 1;
    parser->ast->kinds = kinds;
    // Real shaders have about three nodes for every four tokens.
    VECTOR_RESERVE(parser->arena, &parser->ast->nodes, tokens->count);
    VECTOR_RESERVE(parser->arena, &parser->ast->lists, tokens->count / 2 + 1);
    add_node(parser, NODE_NONE, 0, 0, 0);
    VECTOR_PUSH(parser->arena, &parser->ast->lists, 0);
}

uint32_t store_list(Parser *parser, uint32_t first) {
    uint32_t count = parser->pending.count - first;
    U32Vector *lists = &parser->ast->lists;
    VECTOR_RESERVE(parser->arena, lists, (size_t)count + 1);
    uint32_t list = lists->count;
    uint32_t *to = lists->items + list;
    const NodeId *from = parser->pending.items + first;
    to[0] = count;
    for (uint32_t i = 0; i < count; i++)
        to[i + 1] = from[i];
    lists->count = list + count + 1;
    parser->pending.count = first;
    return list;
}

uint32_t add_list(Parser *parser, const NodeId *items, uint32_t count) {
    uint32_t first = parser->pending.count;
    for (uint32_t i = 0; i < count; i++)
        add_item(parser, items[i]);
    return end_list(parser, first);
}

NodeId give_up(Parser *parser) {
    if (!parser->has_failed) {
        parser->has_failed = true;
        parser->failed_at = parser->at;
        parser->at = parser->end;
    }
    return add_node(parser, NODE_ERROR, parser->failed_at, 0, 0);
}

NodeId fail_wanting(Parser *parser, const char *wanted) {
    if (!parser->has_failed)
        parser->report_wanting(parser, wanted);
    return give_up(parser);
}

void fail_wanting_token(Parser *parser, TokenKind kind) {
    const Token *next = &parser->tokens[parser->at];
    bool ends_line = next->flags & STARTS_LINE || next->kind == TOKEN_CLOSE_BRACE;
    if (kind == TOKEN_SEMICOLON && ends_line && !parser->has_failed) {
        // It was simply forgotten, so carry on as if it were there.
        Span span = {next[-1].position + next[-1].length, 1, parser->at - 1};
        if (parser->blames_next_token) {
            parser->report_wanting(parser, "';'");
            report_note(parser->diagnostics, span, "it belongs here");
        } else {
            report_error(parser->diagnostics, span, CODE_SYNTAX, "expected ';' after %s",
                         describe_token(parser->names, &next[-1]));
        }
        return;
    }
    const char *text = TOKENS[kind].text;
    fail_wanting(parser, kind == TOKEN_NAME ? text : format_string(parser->arena, "'%s'", text));
}

_Noreturn void fail_too_deep(Parser *parser) {
    report_fatal(parser->diagnostics, parser_span(parser, parser->at), CODE_LIMIT,
                 "the code nests more than %u deep", parser->most_depth);
}

// Whether the item that holds the error ends with this token, which is outside all its braces.
static bool ends_faulty_item(const Parser *parser, uint32_t index, uint32_t open_parentheses) {
    TokenKind next = parser->tokens[index + 1].kind;
    if (index < parser->failed_at || next == TOKEN_ELSE)
        return false;
    if (parser->tokens[index].kind == TOKEN_SEMICOLON) // but not one of a 'for'
        return open_parentheses == 0 || parser->tokens[index + 1].flags & STARTS_LINE;
    bool names_instance = next == TOKEN_NAME && !(parser->tokens[index + 1].flags & STARTS_LINE);
    return parser->tokens[index].kind == TOKEN_CLOSE_BRACE && next != TOKEN_SEMICOLON &&
           next != TOKEN_COMMA && !names_instance;
}

// Moves past the faulty item that began at `start`.
static void recover(Parser *parser, uint32_t start, TokenKind closer) {
    uint32_t braces = 0;
    // The header of a 'for' is one piece, even if it lacks its parentheses.
    uint32_t parentheses = parser->tokens[start].kind == TOKEN_FOR &&
                           parser->tokens[start + 1].kind != TOKEN_OPEN_PAREN;
    uint32_t index = start;
    for (bool is_done = false; !is_done && index < parser->end; index++) {
        const Token *token = &parser->tokens[index];
        if (token->kind == closer && braces == 0)
            break;
        braces += token->kind == TOKEN_OPEN_BRACE;
        braces -= token->kind == TOKEN_CLOSE_BRACE && braces > 0;
        parentheses += token->kind == TOKEN_OPEN_PAREN;
        parentheses -= token->kind == TOKEN_CLOSE_PAREN && parentheses > 0;
        is_done = braces == 0 && ends_faulty_item(parser, index, parentheses);
    }
    parser->at = index;
    // At the end of the file, the missing braces are no news.
    parser->has_failed = index == parser->end;
}

void excuse_tokens(const Parser *parser, uint32_t first, uint32_t end) {
    for (uint32_t i = first; i < end; i++) {
        if (parser->tokens[i].kind == TOKEN_NAME)
            name_entry(parser->names, parser->tokens[i].name)->is_excused = true;
    }
}

static void excuse_names(const Parser *parser, NodeId error, TokenRange range, ItemReach reach) {
    Ast *ast = parser->ast;
    if (reach == REACHES_ANYWHERE) {
        excuse_tokens(parser, range.first, range.end);
    } else {
        VECTOR_PUSH(parser->arena, &ast->skipped, range);
        map_add(parser->arena, &ast->skipped_numbers, error, ast->skipped.count);
    }
}

// Of the items from `first` on, a function is most likely where a '}' should have come.
static void note_open_brace(const Parser *parser, uint32_t first) {
    for (uint32_t i = first; i < parser->pending.count; i++) {
        const Node *item = &parser->ast->nodes.items[parser->pending.items[i]];
        if (item->kind == parser->nested_function) {
            report_note(parser->diagnostics, parser_span(parser, item->token),
                        "it is probably missing before this function");
            return;
        }
    }
}

uint32_t parse_items(Parser *parser, NodeId (*parse_item)(Parser *), TokenKind closer,
                     ItemReach reach) {
    uint32_t first = parser->pending.count;
    while (peek(parser) != closer && peek(parser) != TOKEN_END) {
        uint32_t start = parser->at;
        NodeId item = parse_item(parser);
        if (UNLIKELY(parser->has_failed)) {
            item = add_node(parser, NODE_ERROR, parser->failed_at, 0, 0);
            recover(parser, start, closer);
            excuse_names(parser, item, (TokenRange){start, parser->at}, reach);
        }
        add_item(parser, item);
    }
    bool lacks_closer = closer != TOKEN_END && peek(parser) != closer && !parser->has_failed;
    if (closer != TOKEN_END)
        expect(parser, closer);
    if (lacks_closer)
        note_open_brace(parser, first);
    return end_list(parser, first);
}
