// Syntax errors, and what their author probably meant.

#include "front/mend.h"
#include "front/wgsl/advice.h"
#include "front/wgsl/parse/parser.h"

// The token at a distance from the parser's, or the end of the file if there is none.
static const Token *wgsl_token_near(const Parser *parser, int distance) {
    return &parser->tokens[min_u32(parser->at + (uint32_t)distance, parser->end)];
}

static const char *wgsl_name_near(const Parser *parser, int distance) {
    const Token *token = wgsl_token_near(parser, distance);
    return token->kind == TOKEN_NAME ? name_text(parser->names, token->name) : "";
}

// The type that the name stands for, in WGSL or in GLSL; or NULL.
static const char *wgsl_type_near(const Parser *parser, int distance) {
    const char *name = wgsl_name_near(parser, distance);
    if (strlen(name) == 4 && strncmp(name, "vec", 3) == 0)
        return format_string(parser->arena, "%sf", name);
    if (wgsl_name_for(name) || !*name)
        return wgsl_name_for(name);
    const WgslWord *word = wgsl_word(parser->names, wgsl_token_near(parser, distance)->name);
    return word->predeclared ? name : NULL;
}

// For a type and a name in the order of C, of which the type is at this distance.
static const char *advise_on_c_declaration(const Parser *parser, int distance, const char *wanted) {
    const char *name = wgsl_name_near(parser, distance + 1);
    const char *type = wgsl_type_near(parser, distance);
    if (!*name || !*wgsl_name_near(parser, distance))
        return NULL;
    const char *advice = wgsl_advice_on_qualifier(wgsl_name_near(parser, distance));
    if (advice)
        return advice;
    if (!type && wgsl_type_near(parser, distance + 1))
        return format_string(parser->arena, "a ':' comes before the type: write '%s: %s'",
                             wgsl_name_near(parser, distance), name);
    if (strcmp(name, "in") == 0)
        return "a loop is written 'for (var i = 0; i < 10; i++) { ... }'";
    type = type ? type : wgsl_name_near(parser, distance);
    if (wgsl_token_near(parser, distance + 2)->kind == TOKEN_OPEN_PAREN)
        return format_string(parser->arena, "a type follows the name: write 'fn %s(x: f32) -> %s'",
                             name, type);
    bool lacks_keyword = strstr(wanted, "declaration") || strstr(wanted, "assignment");
    const char *keyword = !lacks_keyword ? "" : parser->depth ? "var " : "var<private> ";
    return format_string(parser->arena, "a type follows the name: write '%s%s: %s'", keyword, name,
                         type);
}

// What the found token and the one before it tell, or NULL.
static const char *advise_on_wgsl_token(const Parser *parser, const char *wanted) {
    TokenKind found = peek(parser);
    TokenKind before = wgsl_token_near(parser, -1)->kind;
    bool wants_brace = strcmp(wanted, "'{'") == 0;
    if (wanted == TOKENS[TOKEN_NAME].text && is_word(found))
        return "that is a keyword; choose another name";
    if (before == TOKEN_FOR)
        return "write 'for (var i = 0; i < 10; i++) { ... }', with the parentheses";
    switch (found) {
    case TOKEN_LET:
        return parser->depth == 0 ? "outside a function, write 'const'" : NULL;
    case TOKEN_FN:
        return parser->depth > 0 ? "a '}' is probably missing before this function" : NULL;
    case TOKEN_SEMICOLON:
        return strcmp(wanted, "'}'") == 0 ? "members are separated by commas" : NULL;
    case TOKEN_INCREMENT:
        return "'++' and '--' are statements, and follow their variable";
    case TOKEN_ASSIGN:
        return wants_brace || strcmp(wanted, "')'") == 0 ? "'=' assigns; to compare, write '=='"
                                                         : NULL;
    case TOKEN_COLON:
        if (peek_ahead(parser, 1) == TOKEN_ASSIGN)
            return "declare a variable as in 'var x = 1;'";
        return wants_brace && parser->depth == 0 ? "the result's type follows '->', not ':'" : NULL;
    case TOKEN_COMMA:
        return strcmp(wanted, "';'") == 0
                   ? "give each declaration and each assignment a statement of its own"
                   : NULL;
    case TOKEN_OPEN_BRACKET:
        if (peek_ahead(parser, 1) == TOKEN_OPEN_BRACKET)
            return "attributes are now written as '@fragment' and '@location(0)'";
        return before == TOKEN_NAME
                   ? "an array's type is written 'array<f32, 4>'"
                   : "an array is made as in 'array(1.0, 2.0)', and its type is 'array<f32, 2>'";
    case TOKEN_OPEN_BRACE:
        return strstr(wanted, "expression") || (before == TOKEN_NAME && strstr(wanted, "';'"))
                   ? "values are made by a call, as in 'array(1.0, 2.0)' or 'Light(position, "
                     "power)'"
                   : NULL;
    case TOKEN_OPEN_PAREN:
        if (before != TOKEN_NAME || wgsl_token_near(parser, -2)->kind != TOKEN_DOT)
            return NULL;
        return strcmp(wgsl_name_near(parser, -1), "length") == 0 ||
                       strcmp(wgsl_name_near(parser, -1), "len") == 0
                   ? "WGSL has no methods; write 'arrayLength(&a)' for an array, or 'length(v)' "
                     "for a vector"
                   : "WGSL has no methods; write 'f(x)' for 'x.f()'";
    case TOKEN_BREAK:
        return strstr(wanted, "'case'") ? "a case ends by itself; leave out the 'break'" : NULL;
    default:
        return NULL;
    }
}

static const char *likely_wgsl_mistake(const Parser *parser, const char *wanted) {
    const char *advice = advise_on_wgsl_token(parser, wanted);
    if (advice)
        return advice;
    TokenKind before = wgsl_token_near(parser, -1)->kind;
    bool starts_line = wgsl_token_near(parser, 0)->flags & STARTS_LINE;
    if (before == TOKEN_CLOSE_PAREN && wgsl_type_near(parser, -2) &&
        wgsl_token_near(parser, -3)->kind == TOKEN_OPEN_PAREN &&
        wgsl_token_near(parser, -4)->kind != TOKEN_NAME)
        return format_string(parser->arena, "WGSL has no casts; write '%s(x)'",
                             wgsl_type_near(parser, -2));
    if (strcmp(wanted, "'{'") == 0 && peek(parser) != TOKEN_SEMICOLON)
        return parser->depth                ? "braces are needed even around one statement"
               : peek(parser) == TOKEN_NAME ? "the result's type follows '->'"
                                            : NULL;
    if (strcmp(wanted, "';'") == 0 && starts_line)
        return "end the line before with ';'";
    if (!starts_line)
        advice = advise_on_c_declaration(parser, -1, wanted);
    if (!advice && strstr(wanted, "declaration"))
        advice = wgsl_advice_on(wgsl_name_near(parser, 0));
    if (!advice && strstr(wanted, "declaration"))
        advice = advise_on_c_declaration(parser, 0, wanted);
    return advice;
}

// The lexer has reported such a word, with advice.
static bool is_reserved_near(const Parser *parser, int distance) {
    const Token *token = wgsl_token_near(parser, distance);
    return token->kind == TOKEN_NAME && wgsl_word(parser->names, token->name)->is_reserved &&
           wgsl_advice_on(wgsl_name_near(parser, distance));
}

void wgsl_report_wanting(const Parser *parser, const char *wanted) {
    if (peek(parser) == TOKEN_INVALID || is_reserved_near(parser, 0) ||
        is_reserved_near(parser, -1))
        return;
    report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                 "expected %s, found %s", wanted,
                 describe_token(parser->names, &parser->tokens[parser->at]));
    bool is_in_call =
        strcmp(wanted, "')'") == 0 && peek(parser) == TOKEN_NAME && !wgsl_type_near(parser, -1);
    const char *mistake = advise_on_syntax(parser, wanted);
    if (!mistake && !is_in_call)
        mistake = likely_wgsl_mistake(parser, wanted);
    if (!report_advice(parser->diagnostics, mistake))
        help_with_brackets(parser, wanted);
}
