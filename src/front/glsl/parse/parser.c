// The start of parsing, and GLSL's advice on syntax errors.

#include "front/glsl/parse/parser.h"

#include "base/scan.h"
#include "front/glsl/advice.h"
#include "front/mend.h"

static const NameEntry *entry_before(const Parser *parser, uint32_t distance) {
    const Token *token = &parser->tokens[parser->at - min_u32(distance, parser->at)];
    return name_entry(parser->names, token->kind == TOKEN_NAME ? token->name : 0);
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
        if (!report_advice(unit->diagnostics, advice_on(entry->text)) && keyword)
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
    TokenKind before = parser->at ? token[-1].kind : TOKEN_END;
    if ((token->kind == TOKEN_AMPERSAND || token->kind == TOKEN_STAR) && before == TOKEN_TYPE)
        return "GLSL has no pointers; to pass by reference, make the parameter 'inout'";
    if (token->kind == TOKEN_QUALIFIER && nesting_change(token + 1) <= 0 && !is_word(token[1].kind))
        return "that is a keyword; choose another name";
    if (token->kind == TOKEN_COLON && parser->depth == 0 && token[1].kind == TOKEN_NAME)
        return "GLSL has no semantics; inputs and outputs are global variables, as in "
               "'layout(location = 0) out vec4 color;'";
    if (token->kind == TOKEN_OPEN_BRACKET && before == TOKEN_ASSIGN)
        return "an array is made as in 'float[](1.0, 2.0)', and a vector as in 'vec2(1.0, 2.0)'";
    if (before == TOKEN_IF || before == TOKEN_WHILE || before == TOKEN_FOR ||
        before == TOKEN_SWITCH)
        return format_string(parser->arena, "put what follows '%s' in parentheses",
                             TOKENS[before].text);
    if (token->kind == TOKEN_STAR && before == TOKEN_STAR)
        return "for a power, use 'pow(x, y)'";
    if (token->kind >= TOKEN_IF && token->kind <= TOKEN_DISCARD && parser->depth == 0)
        return "a statement must be inside a function; look for a '}' too many above";
    return NULL;
}

// A ';' or an '=' that stands where the source has a name came out of a macro.
static const char *blame_macro(const Parser *parser, const Token *token) {
    if (token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_ASSIGN)
        return NULL;
    const GlslUnit *unit = parser->unit;
    const SourceFile *file = source_file_at(&unit->module->sources, token->position);
    const char *use = file->text + (token->position - file->start);
    if (!is_name_byte(*use))
        return NULL;
    return format_string(
        parser->arena, "the macro '%.*s' has %s in it; delete that from its '#define'",
        (int)(scan_name(use) - use), use, token->kind == TOKEN_ASSIGN ? "an '='" : "a ';'");
}

static void report_unexpected_token(const Parser *parser, const char *wanted) {
    if (follows_reserved_word(parser))
        return;
    const Token *token = &parser->tokens[parser->at];
    report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                 "expected %s, found %s", wanted, describe_token(parser->names, token));
    const char *mistake = blame_macro(parser, token);
    if (!mistake && parser->at && token[-1].kind == TOKEN_SEMICOLON)
        mistake = blame_macro(parser, token - 1);
    if (!mistake)
        mistake = advise_on_syntax(parser, wanted);
    if (!mistake)
        mistake = likely_mistake(parser, wanted == TOKENS[TOKEN_NAME].text);
    if (!report_advice(parser->diagnostics, mistake))
        help_with_brackets(parser, wanted);
    help_with_words(parser);
}

// translation_unit: external_declaration*
void glsl_parse(GlslUnit *unit) {
    static const NodeInfo kinds[NODE_KIND_COUNT] = {
#define NODE(identifier, a, b) [NODE_##identifier] = {#identifier, {HOLDS_##a, HOLDS_##b}},
#include "front/glsl/tables/nodes.def"
#undef NODE
    };
    Parser parser = {.arena = unit->module->arena,
                     .names = &unit->module->names,
                     .diagnostics = unit->diagnostics,
                     .ast = &unit->ast,
                     .unit = unit,
                     .report_wanting = report_unexpected_token,

                     .nested_function = NODE_FUNCTION};
    parser_begin(&parser, &unit->tokens, kinds);
    unit->ast.declarations =
        parse_items(&parser, parse_external_declaration, TOKEN_END, REACHES_ANYWHERE);
}
