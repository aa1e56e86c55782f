#include "front/glsl/preprocess/lexer.h"

const uint8_t LONE_TOKENS[256] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN, ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,  ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [':'] = TOKEN_COLON,       [';'] = TOKEN_SEMICOLON,
    ['?'] = TOKEN_QUESTION,      ['~'] = TOKEN_TILDE,
};

// What a byte is alone, before '=', doubled, and doubled before '='.
static const struct {
    uint8_t alone;
    uint8_t with_equals;
    uint8_t doubled;
    uint8_t doubled_with_equals;
} OPERATOR_BYTES[256] = {
    ['.'] = {TOKEN_DOT, 0, 0, 0},
    ['#'] = {TOKEN_HASH, 0, TOKEN_PASTE, 0},
    ['!'] = {TOKEN_BANG, TOKEN_NOT_EQUAL, 0, 0},
    ['='] = {TOKEN_ASSIGN, TOKEN_EQUAL, 0, 0},
    ['+'] = {TOKEN_PLUS, TOKEN_PLUS_ASSIGN, TOKEN_INCREMENT, 0},
    ['-'] = {TOKEN_MINUS, TOKEN_MINUS_ASSIGN, TOKEN_DECREMENT, 0},
    ['*'] = {TOKEN_STAR, TOKEN_STAR_ASSIGN, 0, 0},
    ['/'] = {TOKEN_SLASH, TOKEN_SLASH_ASSIGN, 0, 0},
    ['%'] = {TOKEN_PERCENT, TOKEN_PERCENT_ASSIGN, 0, 0},
    ['|'] = {TOKEN_BAR, TOKEN_BAR_ASSIGN, TOKEN_OR, 0},
    ['^'] = {TOKEN_CARET, TOKEN_CARET_ASSIGN, TOKEN_XOR, 0},
    ['&'] = {TOKEN_AMPERSAND, TOKEN_AMPERSAND_ASSIGN, TOKEN_AND, 0},
    ['<'] = {TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT, TOKEN_SHIFT_LEFT_ASSIGN},
    ['>'] = {TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT, TOKEN_SHIFT_RIGHT_ASSIGN},
};

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\v' || byte == '\f';
}

// Skips each backslash that ends a line, together with that line end.
static const char *skip_continuations(const char *at) {
    while (*at == '\\' && is_line_end(at[1]))
        at += at[1] == '\r' && at[2] == '\n' ? 3 : 2;
    return at;
}

static const char *skip_line_comment(const Lexer *lexer, const char *at) {
    for (;; at++) {
        at = scan_until(at, '\n', '\r');
        if (at == lexer->end || (*at && at[-1] != '\\'))
            return at;
        at += at[0] == '\r' && at[1] == '\n';
    }
}

static const char *skip_block_comment(Lexer *lexer, const char *opener, const char *at) {
    for (;; at++) {
        at = scan_until(at, '*', '*');
        if (at == lexer->end) {
            lexer->unterminated_comment = lexer_position(lexer, opener);
            return at;
        }
        if (*at && *skip_continuations(at + 1) == '/')
            return skip_continuations(at + 1) + 1;
    }
}

// If a comment starts at this slash, returns where it ends, and otherwise NULL.
static const char *skip_comment(Lexer *lexer, const char *slash) {
    const char *second = skip_continuations(slash + 1);
    if (*second == '/')
        return skip_line_comment(lexer, second + 1);
    return *second == '*' ? skip_block_comment(lexer, slash, second + 1) : NULL;
}

static ALWAYS_INLINE void skip_space(Lexer *lexer) {
    const char *at = lexer->at;
    uint8_t flags = lexer->flags;
    for (;;) {
        const char *next = NULL;
        if (is_blank(*at)) {
            next = is_blank(at[1]) ? scan_blanks(at + 1) : at + 1;
        } else if (is_line_end(*at) && !lexer->in_directive) {
            next = scan_blanks(at + 1);
            flags |= STARTS_LINE;
        } else if (*at == '/') {
            next = skip_comment(lexer, at);
        } else if (UNLIKELY(*at == '\\') && is_line_end(at[1])) {
            at = skip_continuations(at);
            continue;
        }
        if (!next)
            break;
        at = next;
        flags |= AFTER_SPACE;
    }
    lexer->at = at;
    lexer->flags = flags;
}

void lexer_skip_space(Lexer *lexer) {
    skip_space(lexer);
}

// A number takes in the letters after it, so that a wrong suffix is reported as one.
static const char *scan_number(const char *at) {
    bool is_hexadecimal = at[0] == '0' && (at[1] | 0x20) == 'x';
    if (is_hexadecimal)
        return scan_name(at);
    while (is_digit(*at))
        at++;
    for (at += *at == '.'; is_digit(*at);)
        at++;
    if ((*at | 0x20) == 'e' && (at[1] == '+' || at[1] == '-'))
        at += 2;
    return is_name_byte(*at) ? scan_name(at) : at;
}

// Returns where the string ends, or NULL if its line ends first.
static const char *scan_string(const char *at) {
    for (at++; *at != '"'; at++) {
        if (*at == '\0' || is_line_end(*at))
            return NULL;
        if (skip_continuations(at) != at)
            at = skip_continuations(at) - 1;
        else if (*at == '\\' && at[1] != '\0')
            at++;
    }
    return at + 1;
}

// Finds the kind and the end of the token that starts at `at`.
static ALWAYS_INLINE const char *scan_token(const char *at, uint8_t *kind) {
    unsigned char byte = (unsigned char)*at;
    if (is_digit(*at) || (*at == '.' && is_digit(at[1]))) {
        *kind = TOKEN_NUMBER;
        return scan_number(at);
    }
    if (OPERATOR_BYTES[byte].alone) {
        if (at[1] == at[0] && OPERATOR_BYTES[byte].doubled) {
            bool assigns = at[2] == '=' && OPERATOR_BYTES[byte].doubled_with_equals;
            *kind =
                assigns ? OPERATOR_BYTES[byte].doubled_with_equals : OPERATOR_BYTES[byte].doubled;
            return at + 2 + assigns;
        }
        bool assigns = at[1] == '=' && OPERATOR_BYTES[byte].with_equals;
        *kind = assigns ? OPERATOR_BYTES[byte].with_equals : OPERATOR_BYTES[byte].alone;
        return at + 1 + assigns;
    }
    if (is_name_byte(*at)) {
        *kind = TOKEN_NAME;
        return scan_name(at);
    }
    if (LONE_TOKENS[byte]) {
        *kind = LONE_TOKENS[byte];
        return at + 1;
    }
    const char *string_end = byte == '"' ? scan_string(at) : NULL;
    *kind = string_end ? TOKEN_STRING : TOKEN_INVALID;
    if (string_end)
        return string_end;
    do
        at++;
    while (byte >= 0x80 && (unsigned char)*at >= 0x80);
    return at;
}

NO_INLINE static Name intern_string_contents(Names *names, const char *start, const char *end) {
    char *contents = arena_allocate(names->arena, (size_t)(end - start));
    size_t length = 0;
    for (const char *at = skip_continuations(start + 1); at < end - 1;
         at = skip_continuations(at + 1))
        contents[length++] = *at;
    return intern(names, contents, length);
}

static ALWAYS_INLINE void spell_token(Names *names, Token *token, const char *at, const char *end) {
    if (token->kind > TOKEN_NAME)
        return;
    if (UNLIKELY(token->kind == TOKEN_STRING)) {
        token->name = intern_string_contents(names, at, end);
        return;
    }
    if (UNLIKELY(end - at > MAX_TOKEN_LENGTH)) {
        token->kind = TOKEN_INVALID;
        end = at + 16;
    }
    token->name = intern_padded(names, at, (uint32_t)(end - at));
}

// Reads a token that a continuation may cut in two, from a copy without the continuations.
NO_INLINE static const char *scan_continued_token(Names *names, Token *token, const char *start) {
    char joined[MAX_TOKEN_LENGTH + 2 + SCAN_PADDING] = {0};
    const char *at = start;
    for (size_t i = 0; i <= MAX_TOKEN_LENGTH && *at && !is_line_end(*at); i++) {
        joined[i] = *at;
        at = skip_continuations(at + 1);
    }
    const char *joined_end = scan_token(joined, &token->kind);
    spell_token(names, token, joined, joined_end);
    at = start + 1;
    for (const char *copied = joined + 1; copied < joined_end; copied++)
        at = skip_continuations(at) + 1;
    return at;
}

Token lex_any(Lexer *lexer) {
    skip_space(lexer);
    const char *at = lexer->at;
    Token token = {.flags = lexer->flags, .position = lexer_position(lexer, at)};
    if (UNLIKELY(at == lexer->end || is_line_end(*at))) {
        token.kind = lexer->in_directive ? TOKEN_NEWLINE : TOKEN_END;
        return token;
    }
    const char *end = scan_token(at, &token.kind);
    if (UNLIKELY(*end == '\\') && is_line_end(end[1]) && token.kind != TOKEN_STRING && *at)
        end = scan_continued_token(lexer->names, &token, at);
    else
        spell_token(lexer->names, &token, at, end);
    token.length = (uint16_t)min_u32((uint32_t)(end - at), UINT16_MAX);
    lexer->at = end;
    lexer->flags = 0;
    return token;
}

void lexer_skip_line(Lexer *lexer) {
    assert(lexer->in_directive);
    for (skip_space(lexer); lexer->at != lexer->end && !is_line_end(*lexer->at); skip_space(lexer))
        lexer->at = is_name_byte(*lexer->at) ? scan_name(lexer->at) : lexer->at + 1;
}

// Moves back over the blanks and continuations before `at`.
static const char *skip_blanks_backwards(const char *floor, const char *at) {
    while (at > floor) {
        const char *before = at - 1;
        if (is_line_end(*before)) {
            before -= before > floor && *before == '\n' && before[-1] == '\r';
            if (before == floor || *--before != '\\')
                break;
        } else if (!is_blank(*before)) {
            break;
        }
        at = before;
    }
    return at;
}

// Only a '#' or a comment can matter, so this leaps from one to the next and looks back from there.
bool lexer_skip_to_directive(Lexer *lexer) {
    const char *floor = lexer->at; // nothing before it is looked at
    bool floor_starts_line = false;
    for (const char *at = floor;;) {
        at = scan_until(at, '#', '/');
        if (at == lexer->end) {
            lexer->at = at;
            return false;
        }
        const char *comment_end = *at == '/' ? skip_comment(lexer, at) : NULL;
        if (*at != '#' && !comment_end) {
            at++;
            continue;
        }
        const char *first = skip_blanks_backwards(floor, at);
        bool starts_line = first == floor ? floor_starts_line : is_line_end(first[-1]);
        if (starts_line && !comment_end) {
            lexer->at = at + 1;
            return true;
        }
        at = comment_end ? comment_end : at + 1;
        floor = at;
        floor_starts_line = starts_line;
    }
}
