// Syntax errors, and what their author probably meant.

#include "front/kage/parse/parser.h"
#include "front/mend.h"

NodeId kage_fail_at(Parser *parser, uint32_t token, Code code, const char *message,
                    const char *help) {
    if (!parser->has_failed && peek(parser) != TOKEN_INVALID) {
        report_error(parser->diagnostics, parser_span(parser, token), code, "%s", message);
        report_advice(parser->diagnostics, help);
    }
    return give_up(parser);
}

static void kage_report_lack(const Parser *parser, const char *what, const char *help) {
    report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_NOT_IN_LANGUAGE,
                 "Kage has no %s", what);
    report_advice(parser->diagnostics, help);
}

NodeId kage_fail_lacking(Parser *parser, const char *what, const char *help) {
    if (!parser->has_failed)
        kage_report_lack(parser, what, help);
    return give_up(parser);
}

static const NameEntry *kage_spelling_at(const Parser *parser, uint32_t index) {
    return name_entry(parser->names, parser->tokens[index].name);
}

// Whether a type's name stands so many tokens before the parser's, and not first in the file.
static bool kage_is_type_before(const Parser *parser, uint32_t distance) {
    return parser->at > distance &&
           KAGE_WORDS[kage_spelling_at(parser, parser->at - distance)->word].type;
}

// As in 'map := 1' and 'map(p)'.
static bool kage_takes_keyword_for_name(const Parser *parser) {
    TokenKind after = peek_ahead(parser, 1);
    if (!kage_is_keyword(peek(parser)))
        return false;
    const char *word = kage_spelling_at(parser, parser->at)->text;
    if (after == TOKEN_OPEN_PAREN)
        return strcmp(word, "map") == 0 || strcmp(word, "select") == 0;
    return after == TOKEN_DEFINE || after == TOKEN_ASSIGN || after == TOKEN_COMMA ||
           after == TOKEN_DOT || after == TOKEN_CLOSE_PAREN;
}

// A word of another language, or a declaration in the manner of C, that starts at this token.
static const char *kage_foreign_habit(const Parser *parser, uint32_t index) {
    const Token *token = &parser->tokens[index];
    if (token->kind != TOKEN_NAME)
        return NULL;
    const NameEntry *entry = kage_spelling_at(parser, index);
    if (!KAGE_WORDS[entry->word].type || token[1].kind != TOKEN_NAME)
        return kage_advice_on(entry->text);
    const char *name = kage_spelling_at(parser, index + 1)->text;
    if (token[2].kind == TOKEN_OPEN_PAREN)
        return format_string(parser->arena, "the type comes last: write 'func %s(...) %s'", name,
                             entry->text);
    return format_string(parser->arena, "the type comes last: write 'var %s %s', or '%s := ...'",
                         name, entry->text, name);
}

// The first token of the statement that the next token is in, if that is near.
static uint32_t kage_statement_start(const Parser *parser) {
    enum {
        FARTHEST = 32
    };
    uint32_t index = parser->at;
    while (index > 0 && parser->at - index < FARTHEST &&
           parser->tokens[index - 1].kind != TOKEN_SEMICOLON &&
           parser->tokens[index - 1].kind != TOKEN_OPEN_BRACE)
        index--;
    return index;
}

// What was probably meant, where the tokens around the error tell; or NULL.
static const char *kage_likely_mistake(const Parser *parser, const char *wanted) {
    TokenKind kind = peek(parser);
    if (kage_is_line_end(parser, parser->at) && peek_ahead(parser, 1) == TOKEN_OPEN_BRACE)
        return "a '{' must stand on the line of its header";
    if (kind == TOKEN_OPEN_BRACE && kage_is_type_before(parser, 1))
        return "only arrays have literals in braces; the rest are made as in 'vec2(1, 2)'";
    if (kind == TOKEN_LEFT_ARROW)
        return "'<-' is one token in Go; to compare with a negative number, write '< -'";
    if (kind == TOKEN_ELSE)
        return "'else' must stand on the line of the '}' before it";
    if (kind == TOKEN_INCREMENT || kind == TOKEN_DECREMENT)
        return "'x++' and 'x--' are statements, and have no value";
    if (peek_ahead(parser, 1) == TOKEN_DEFINE && parser->depth == 0)
        return "':=' is for local variables; at the top level, write 'const name = value'";
    if (KAGE_OPERATORS[kind].precedence && parser->at > 0 &&
        kage_is_line_end(parser, parser->at - 1))
        return "to go on with an expression, end the line before with the operator";
    if (advise_on_syntax(parser, wanted))
        return advise_on_syntax(parser, wanted);
    if (kind == TOKEN_COLON && strcmp(wanted, "a type") == 0)
        return "no ':' comes before a type; write 'var x float'";
    if (kind == TOKEN_OPEN_BRACKET && kage_is_type_before(parser, 1))
        return "the length comes first in an array's type, as in '[3]float'";
    if (kage_is_type_before(parser, 2) &&
        parser->tokens[parser->at - 1].kind == TOKEN_CLOSE_PAREN &&
        parser->tokens[parser->at - 3].kind == TOKEN_OPEN_PAREN)
        return "Kage has no casts; convert as in 'float(x)'";
    if (strcmp(wanted, "'{'") == 0 && parser->depth > 0)
        return "braces are needed even around one statement";
    if (strstr(wanted, "')'") && kage_is_line_end(parser, parser->at))
        return "add the missing ')', or end the line with ',' to go on in the next";
    if (kind == TOKEN_NAME && parser->at > 0 && kage_foreign_habit(parser, parser->at - 1))
        return kage_foreign_habit(parser, parser->at - 1);
    return kage_foreign_habit(parser, kage_statement_start(parser));
}

void kage_report_wanting(const Parser *parser, const char *wanted) {
    TokenKind kind = peek(parser);
    const KageKeyword *keyword =
        &KAGE_KEYWORDS[KAGE_WORDS[kage_spelling_at(parser, parser->at)->word].keyword];
    bool is_misused = wanted == TOKENS[TOKEN_NAME].text ? kage_is_keyword(kind)
                                                        : kage_takes_keyword_for_name(parser);
    if (kind == TOKEN_STRING) {
        kage_report_lack(parser, "strings or runes", NULL);
    } else if (keyword->lack && !is_misused) {
        kage_report_lack(parser, keyword->lack, keyword->help);
    } else if (kind != TOKEN_INVALID) { // which the lexer has reported
        report_error(parser->diagnostics, parser_span(parser, parser->at), CODE_SYNTAX,
                     "expected %s, found %s", wanted,
                     kage_is_line_end(parser, parser->at)
                         ? TOKENS[TOKEN_NEWLINE].text
                         : describe_token(parser->names, &parser->tokens[parser->at]));
        const char *help = is_misused ? "that is a keyword of Go; choose another name"
                                      : kage_likely_mistake(parser, wanted);
        if (!report_advice(parser->diagnostics, help))
            help_with_brackets(parser, wanted);
    }
}
