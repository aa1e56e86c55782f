// The parser's lists, its errors, and how it recovers from them.

#include "front/glsl/parse/parser.h"

#include "front/glsl/advice.h"

uint32_t store_list(Parser *parser, uint32_t first) {
    uint32_t count = parser->pending.count - first;
    U32Vector *lists = &parser->unit->ast.lists;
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

static const NameEntry *entry_before(const Parser *parser, uint32_t distance) {
    const Token *token = &parser->tokens[parser->at - min_u32(distance, parser->at)];
    return name_entry(&parser->unit->module->names, token->kind == TOKEN_NAME ? token->name : 0);
}

// A reserved word has been reported, and what follows it needn't be.
static bool follows_reserved_word(const Parser *parser) {
    const NameEntry *entry = entry_before(parser, 1);
    return entry->is_excused && KEYWORDS[WORDS[entry->word].keyword].feature == FEATURE_NEVER;
}

// A keyword of an extension that is not enabled is a plain name, and makes for a puzzling error.
// So does a word from another language.
static void help_with_words(const Parser *parser) {
    const GlslUnit *unit = parser->unit;
    for (uint32_t distance = 3; distance-- > 0;) {
        const NameEntry *entry = entry_before(parser, distance);
        uint32_t keyword = WORDS[entry->word].keyword;
        if (advice_on(entry->text))
            report_help(unit->diagnostics, "%s", advice_on(entry->text));
        else if (keyword)
            help_with_feature(&unit->language, unit->diagnostics, KEYWORDS[keyword].feature);
    }
}

// What was probably meant, where the token that is found tells; or NULL.
static const char *likely_mistake(const Parser *parser, bool wants_name) {
    const Token *token = &parser->tokens[parser->at];
    if (wants_name && is_word(token->kind))
        return "that is a keyword; choose another name";
    if (wants_name && token->kind == TOKEN_OPEN_PAREN)
        return "a function starts with the type of its result, and a call must be inside one";
    if (wants_name && token->kind >= TOKEN_ASSIGN && parser->depth == 0)
        return "a statement must be inside a function";
    if (token->kind == TOKEN_ELSE)
        return "this 'else' has no 'if'; look for a ';' too many or for missing braces";
    if (token->kind == TOKEN_AMPERSAND && parser->at > 0 && token[-1].kind == TOKEN_TYPE)
        return "to pass by reference, make the parameter 'inout'";
    if (parser->at > 1 && token[-1].kind == TOKEN_CLOSE_PAREN && token[-2].kind == TOKEN_TYPE)
        return "GLSL has no casts; write 'float(x)' for '(float)x'";
    return NULL;
}

NodeId fail_wanting(Parser *parser, const char *wanted) {
    GlslUnit *unit = parser->unit;
    if (!parser->has_failed) {
        const Token *token = &parser->tokens[parser->at];
        const char *found = describe_token(&unit->module->names, token);
        Span span = token_span(unit, parser->at);
        if (token->kind == TOKEN_UNSUPPORTED) {
            report_error(unit->diagnostics, span, CODE_UNSUPPORTED, "%s is not supported", found);
        } else if (!follows_reserved_word(parser)) {
            report_error(unit->diagnostics, span, CODE_SYNTAX, "expected %s, found %s", wanted,
                         found);
            const char *mistake = likely_mistake(parser, wanted == TOKENS[TOKEN_NAME].text);
            if (mistake)
                report_help(unit->diagnostics, "%s", mistake);
            help_with_words(parser);
        }
        parser->has_failed = true;
        parser->failed_at = parser->at;
        parser->at = parser->end;
    }
    return add_node(parser, NODE_ERROR, parser->failed_at, 0, 0);
}

void fail_wanting_token(Parser *parser, TokenKind kind) {
    const Token *next = &parser->tokens[parser->at];
    bool ends_line = next->flags & STARTS_LINE || next->kind == TOKEN_CLOSE_BRACE;
    if (kind == TOKEN_SEMICOLON && ends_line && !parser->has_failed) {
        // It was simply forgotten, so carry on as if it were there.
        Span span = {next[-1].position + next[-1].length, 1, parser->at - 1};
        report_error(parser->unit->diagnostics, span, CODE_SYNTAX, "expected ';' after %s",
                     describe_token(&parser->unit->module->names, &next[-1]));
        return;
    }
    const char *text = TOKENS[kind].text;
    fail_wanting(parser, kind == TOKEN_NAME ? text : format_string(parser->arena, "'%s'", text));
}

_Noreturn void fail_too_deep(Parser *parser) {
    report_fatal(parser->unit->diagnostics, token_span(parser->unit, parser->at), CODE_LIMIT,
                 "the code nests more than %d deep", MAX_NESTING);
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

// Moves past the faulty item that began at `start`. What it may have declared is excused.
static void recover(Parser *parser, uint32_t start, TokenKind closer) {
    uint32_t braces = 0;
    uint32_t parentheses = 0;
    uint32_t index = start;
    for (bool is_done = false; !is_done && index < parser->end; index++) {
        const Token *token = &parser->tokens[index];
        if (token->kind == closer && braces == 0)
            break;
        if (token->kind == TOKEN_NAME)
            name_entry(&parser->unit->module->names, token->name)->is_excused = true;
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

// Of the items from `first` on, a function is most likely where a '}' should have come.
static void note_open_brace(const Parser *parser, uint32_t first) {
    const GlslUnit *unit = parser->unit;
    for (uint32_t i = first; i < parser->pending.count; i++) {
        const Node *item = &unit->ast.nodes.items[parser->pending.items[i]];
        if (item->kind == NODE_FUNCTION) {
            report_note(unit->diagnostics, token_span(unit, item->token),
                        "it is probably missing before this function");
            return;
        }
    }
}

uint32_t parse_items(Parser *parser, NodeId (*parse_item)(Parser *), TokenKind closer) {
    uint32_t first = parser->pending.count;
    while (peek(parser) != closer && peek(parser) != TOKEN_END) {
        uint32_t start = parser->at;
        NodeId item = parse_item(parser);
        if (UNLIKELY(parser->has_failed)) {
            item = add_node(parser, NODE_ERROR, parser->failed_at, 0, 0);
            recover(parser, start, closer);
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

// translation_unit: external_declaration*
void glsl_parse(GlslUnit *unit) {
    Parser parser = {.unit = unit,
                     .arena = unit->module->arena,
                     .tokens = unit->tokens.items,
                     .end = unit->tokens.count - 1};
    // Real shaders have about three nodes for every four tokens.
    VECTOR_RESERVE(parser.arena, &unit->ast.nodes, unit->tokens.count);
    VECTOR_RESERVE(parser.arena, &unit->ast.lists, unit->tokens.count / 2 + 1);
    add_node(&parser, NODE_NONE, 0, 0, 0);
    VECTOR_PUSH(parser.arena, &unit->ast.lists, 0);
    unit->ast.declarations = parse_items(&parser, parse_external_declaration, TOKEN_END);
}
