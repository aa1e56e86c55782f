// Turns the source into tokens, and discovers template lists as it goes.

#include "base/characters.h"
#include "base/scan.h"
#include "front/wgsl/advice.h"
#include "front/wgsl/characters.h"
#include "front/wgsl/unit.h"

// A '<' after a name, which starts a template list if a '>' comes to end it.
typedef struct TemplateCandidate {
    uint32_t token;
    uint32_t depth;
} TemplateCandidate;

typedef struct WgslLexer {
    WgslUnit *unit;
    Names *names;
    const char *text;
    const char *end;
    Position start;
    uint32_t depth; // of parentheses and brackets
    VECTOR(TemplateCandidate) candidates;
} WgslLexer;

static Span span_of_text(const WgslLexer *lexer, const char *at, uint32_t length) {
    return (Span){lexer->start + (uint32_t)(at - lexer->text), length, lexer->unit->tokens.count};
}

COLD static void report_stray_character(const WgslLexer *lexer, const char *at) {
    Diagnostics *diagnostics = lexer->unit->diagnostics;
    uint32_t code_point = utf8_code_point(at);
    Span span = span_of_text(lexer, at, max_u32(utf8_length(at), 1));
    if (code_point > ' ' && code_point < 0x7F)
        report_error(diagnostics, span, CODE_CHARACTER, "'%c' has no meaning in WGSL", *at);
    else if (code_point || *at == '\0')
        report_error(diagnostics, span, CODE_CHARACTER, "U+%04X has no meaning in WGSL",
                     code_point);
    else
        report_error(diagnostics, span, CODE_CHARACTER, "this text is not UTF-8");
    if (*at == '#')
        report_help(diagnostics,
                    "WGSL has no preprocessor; declare a constant as in 'const N = 4;'");
    else if (*at == '?')
        report_help(diagnostics, "write 'select(if_false, if_true, condition)'");
}

// Comments

static const char *skip_wgsl_line_comment(const char *at) {
    for (;; at++) {
        at = scan_printable(at);
        if (*at == '\n' || *at == '\0' || wgsl_is_line_break(utf8_code_point(at)))
            return at;
    }
}

static const char *skip_nested_comment(const WgslLexer *lexer, const char *opening) {
    const char *at = opening + 2;
    for (uint32_t depth = 1; depth > 0;) {
        at = scan_until(at, '*', '/');
        if (*at == '\0' && at != lexer->end) {
            report_stray_character(lexer, at);
        } else if (*at == '\0') {
            report_error(lexer->unit->diagnostics, span_of_text(lexer, opening, 2),
                         CODE_UNTERMINATED, "this comment is never closed");
            if (depth > 1)
                report_help(lexer->unit->diagnostics, "comments nest: each '/*' needs its '*/'");
            abandon(lexer->unit->diagnostics);
        }
        bool opens = at[0] == '/' && at[1] == '*';
        bool closes = at[0] == '*' && at[1] == '/';
        depth += opens;
        depth -= closes;
        at += opens || closes ? 2 : 1;
    }
    return at;
}

// Words and numbers

COLD static const char *scan_unicode_name(const char *at) {
    while (wgsl_continues_name(utf8_code_point(at)))
        at = scan_name(at + utf8_length(at));
    return at;
}

// Settles the kind of token that a spelling is. A faulty one is reported, and passes as a name.
NO_INLINE static TokenKind classify_wgsl_word(const WgslLexer *lexer, Name name, const char *at) {
    NameEntry *entry = name_entry(lexer->names, name);
    const WgslWord *word = &WGSL_WORDS[entry->word];
    const WgslPredeclared *row = &WGSL_PREDECLARED[word->predeclared];
    entry->token = row->kind == WGSL_WORD_KEYWORD ? row->value : TOKEN_NAME;
    Diagnostics *diagnostics = lexer->unit->diagnostics;
    Span span = span_of_text(lexer, at, entry->length);
    if (word->is_reserved)
        report_error(diagnostics, span, CODE_RESERVED, "'%s' is a reserved word", entry->text);
    else if (at[0] == '_' && at[1] == '_')
        report_error(diagnostics, span, CODE_RESERVED, "a name cannot start with two underscores");
    else
        return entry->token;
    const TokenVector *tokens = &lexer->unit->tokens;
    TokenKind before = tokens->count ? VECTOR_LAST(tokens).kind : TOKEN_END;
    bool is_declared = before == TOKEN_LET || before == TOKEN_VAR || before == TOKEN_CONST ||
                       before == TOKEN_FN || at[entry->length] == ':';
    const char *advice =
        is_declared && strcmp(entry->text, "mut") != 0 ? NULL : wgsl_advice_on(entry->text);
    report_advice(diagnostics, advice ? advice : "choose another name");
    entry->is_excused = true;
    return TOKEN_NAME;
}

// Takes all that could be meant as one number. Whether it is one is decided when it is read.
static const char *scan_wgsl_number(const char *at) {
    char exponent = at[0] == '0' && (at[1] | 0x20) == 'x' ? 'p' : 'e';
    for (;; at++) {
        bool is_sign = (*at == '+' || *at == '-') && (at[-1] | 0x20) == exponent;
        if (!is_name_byte(*at) && *at != '.' && !is_sign)
            return at;
    }
}

// Punctuation

typedef struct Punctuation {
    uint8_t alone;
    uint8_t with_equals; // as in '+='
    uint8_t doubled;     // as in '++'
} Punctuation;

// '--' is left as two tokens, since 'a--b' is a subtraction.
static const Punctuation WGSL_PUNCTUATION[128] = {
    ['('] = {TOKEN_OPEN_PAREN, 0, 0},
    [')'] = {TOKEN_CLOSE_PAREN, 0, 0},
    ['['] = {TOKEN_OPEN_BRACKET, 0, 0},
    [']'] = {TOKEN_CLOSE_BRACKET, 0, 0},
    ['{'] = {TOKEN_OPEN_BRACE, 0, 0},
    ['}'] = {TOKEN_CLOSE_BRACE, 0, 0},
    ['.'] = {TOKEN_DOT, 0, 0},
    [','] = {TOKEN_COMMA, 0, 0},
    [':'] = {TOKEN_COLON, 0, 0},
    [';'] = {TOKEN_SEMICOLON, 0, 0},
    ['@'] = {TOKEN_AT, 0, 0},
    ['~'] = {TOKEN_TILDE, 0, 0},
    ['!'] = {TOKEN_BANG, TOKEN_NOT_EQUAL, 0},
    ['='] = {TOKEN_ASSIGN, TOKEN_EQUAL, 0},
    ['<'] = {TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT},
    ['>'] = {TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT},
    ['|'] = {TOKEN_BAR, TOKEN_BAR_ASSIGN, TOKEN_OR},
    ['&'] = {TOKEN_AMPERSAND, TOKEN_AMPERSAND_ASSIGN, TOKEN_AND},
    ['^'] = {TOKEN_CARET, TOKEN_CARET_ASSIGN, 0},
    ['+'] = {TOKEN_PLUS, TOKEN_PLUS_ASSIGN, TOKEN_INCREMENT},
    ['-'] = {TOKEN_MINUS, TOKEN_MINUS_ASSIGN, 0},
    ['*'] = {TOKEN_STAR, TOKEN_STAR_ASSIGN, 0},
    ['/'] = {TOKEN_SLASH, TOKEN_SLASH_ASSIGN, 0},
    ['%'] = {TOKEN_PERCENT, TOKEN_PERCENT_ASSIGN, 0},
};

static bool has_candidate_here(const WgslLexer *lexer) {
    return lexer->candidates.count && VECTOR_LAST(&lexer->candidates).depth == lexer->depth;
}

// Returns the length of the token.
static ALWAYS_INLINE uint32_t scan_punctuation(const WgslLexer *lexer, const char *at,
                                               TokenKind *kind) {
    Punctuation forms = WGSL_PUNCTUATION[(uint8_t)at[0]];
    *kind = forms.alone;
    if (!forms.with_equals)
        return 1;
    if (at[0] == '>' && has_candidate_here(lexer)) {
        *kind = TOKEN_CLOSE_TEMPLATE;
        return 1;
    }
    if (at[1] == '=' || (at[0] == '-' && at[1] == '>')) {
        *kind = at[1] == '=' ? forms.with_equals : TOKEN_ARROW;
        return 2;
    }
    if (at[1] != at[0] || !forms.doubled)
        return 1;
    *kind = forms.doubled;
    if (at[2] != '=' || (*kind != TOKEN_SHIFT_LEFT && *kind != TOKEN_SHIFT_RIGHT))
        return 2;
    *kind = *kind == TOKEN_SHIFT_LEFT ? TOKEN_SHIFT_LEFT_ASSIGN : TOKEN_SHIFT_RIGHT_ASSIGN;
    return 3;
}

static void drop_candidates_here(WgslLexer *lexer) {
    while (has_candidate_here(lexer))
        lexer->candidates.count--;
}

// Template list discovery, for a token that is about to be added.
static ALWAYS_INLINE void discover_templates(WgslLexer *lexer, TokenKind kind) {
    TokenVector *tokens = &lexer->unit->tokens;
    if (kind == TOKEN_LESS && tokens->count) {
        TokenKind before = VECTOR_LAST(tokens).kind;
        if (before == TOKEN_NAME || before == TOKEN_VAR)
            VECTOR_PUSH(lexer->names->arena, &lexer->candidates,
                        (TemplateCandidate){tokens->count, lexer->depth});
    }
    // Only depths from the first candidate on are ever compared.
    if (lexer->candidates.count == 0)
        return;
    if (kind == TOKEN_CLOSE_TEMPLATE) {
        tokens->items[lexer->candidates.items[--lexer->candidates.count].token].kind =
            TOKEN_OPEN_TEMPLATE;
    } else if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACKET) {
        lexer->depth++;
    } else if (kind == TOKEN_CLOSE_PAREN || kind == TOKEN_CLOSE_BRACKET) {
        drop_candidates_here(lexer);
        lexer->depth--;
    } else if (kind == TOKEN_AND || kind == TOKEN_OR) {
        drop_candidates_here(lexer);
    } else if (kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE || kind == TOKEN_COLON ||
               kind >= TOKEN_ASSIGN) {
        lexer->candidates.count = 0;
    }
}

// The loop

static ALWAYS_INLINE void add_wgsl_token(WgslLexer *lexer, TokenKind kind, uint32_t flags,
                                         const char *at, const char *end, Name name) {
    uint32_t length = min_u32((uint32_t)(end - at), UINT16_MAX);
    Position position = lexer->start + (uint32_t)(at - lexer->text);
    VECTOR_PUSH(lexer->names->arena, &lexer->unit->tokens,
                make_token(kind, flags, length, position, name));
}

static ALWAYS_INLINE void add_wgsl_word(WgslLexer *lexer, uint32_t flags, const char *at,
                                        const char *end) {
    Name name = intern_padded(lexer->names, at, (uint32_t)(end - at));
    TokenKind kind = name_entry(lexer->names, name)->token;
    if (UNLIKELY(!kind))
        kind = classify_wgsl_word(lexer, name, at);
    add_wgsl_token(lexer, kind, flags, at, end, name);
}

// For a byte that starts no ASCII token. Returns the end of what does start there.
COLD static const char *lex_unusual(WgslLexer *lexer, uint32_t flags, const char *at) {
    uint32_t code_point = utf8_code_point(at);
    const char *end = at + max_u32(utf8_length(at), 1);
    if (wgsl_starts_name(code_point)) {
        end = scan_unicode_name(at);
        add_wgsl_word(lexer, flags, at, end);
    } else if (!wgsl_is_blank(code_point)) {
        report_stray_character(lexer, at);
        end = skip_stray_character(at);
        add_wgsl_token(lexer, TOKEN_INVALID, flags, at, end, 0);
    }
    return end;
}

static void lex_wgsl_tokens(WgslLexer *lexer) {
    const char *at = lexer->text;
    for (uint32_t flags = STARTS_LINE;;) {
        at += *at == ' ';
        const char *end;
        uint8_t first = (uint8_t)*at;
        if (is_letter(*at) || first == '_') {
            end = scan_name(at);
            if (UNLIKELY((uint8_t)*end >= 0x80))
                end = scan_unicode_name(end);
            add_wgsl_word(lexer, flags, at, end);
        } else if (is_digit(*at) || (first == '.' && is_digit(at[1]))) {
            end = scan_wgsl_number(at);
            add_wgsl_token(lexer, TOKEN_NUMBER, flags, at, end,
                           intern_padded(lexer->names, at, (uint32_t)(end - at)));
        } else if (first == '/' && (at[1] == '/' || at[1] == '*')) {
            at = at[1] == '/' ? skip_wgsl_line_comment(at + 2) : skip_nested_comment(lexer, at);
            continue;
        } else if (first < 0x80 && WGSL_PUNCTUATION[first].alone) {
            TokenKind kind;
            end = at + scan_punctuation(lexer, at, &kind);
            discover_templates(lexer, kind);
            add_wgsl_token(lexer, kind, flags, at, end, 0);
        } else if (first == '\n' || first == ' ' || first == '\t' || first == '\r') {
            flags |= first == '\n' || first == '\r' ? STARTS_LINE : 0;
            at = scan_blanks(at + 1);
            continue;
        } else if (at == lexer->end) {
            add_wgsl_token(lexer, TOKEN_END, STARTS_LINE, at, at, 0);
            return;
        } else {
            end = lex_unusual(lexer, flags, at);
        }
        at = end;
        flags = 0;
    }
}

void wgsl_lex(WgslUnit *unit) {
    Module *module = unit->module;
    const SourceFile *file = &module->sources.files.items[0];
    // Real shaders have a token for about every four bytes, and a new spelling for every fifty.
    names_init(&module->names, module->arena, find_wgsl_word, min_u32(file->size / 40 + 32, 4096));
    VECTOR_RESERVE(module->arena, &unit->tokens, file->size / 3 + 16);
    WgslLexer lexer = {.unit = unit,
                       .names = &module->names,
                       .text = file->text,
                       .end = file->text + file->size,
                       .start = file->start};
    lex_wgsl_tokens(&lexer);
}
