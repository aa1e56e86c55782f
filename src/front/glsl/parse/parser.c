// The start of parsing, and GLSL's advice on syntax errors.

#include "front/glsl/parse/parser.h"

#include "front/glsl/advice.h"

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
    return NULL;
}

static void report_unexpected_token(const Parser *parser, const char *wanted) {
    const Token *token = &parser->tokens[parser->at];
    const char *found = describe_token(parser->names, token);
    Span span = parser_span(parser, parser->at);
    if (!follows_reserved_word(parser)) {
        report_error(parser->diagnostics, span, CODE_SYNTAX, "expected %s, found %s", wanted,
                     found);
        const char *mistake = likely_mistake(parser, wanted == TOKENS[TOKEN_NAME].text);
        if (mistake)
            report_help(parser->diagnostics, "%s", mistake);
        help_with_words(parser);
    }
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
    unit->ast.declarations = parse_items(&parser, parse_external_declaration, TOKEN_END);
}
