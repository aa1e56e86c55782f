#include "front/glsl/preprocess/lexer.h"

// For each byte that is a token whatever follows it, its kind.
static const uint8_t LONE_TOKENS[256] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN, ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,  ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [':'] = TOKEN_COLON,       [';'] = TOKEN_SEMICOLON,
    ['?'] = TOKEN_QUESTION,      ['~'] = TOKEN_TILDE,
};

// What a byte is alone, before '=', doubled, and doubled before '='.
typedef struct OperatorByte {
    uint8_t alone;
    uint8_t with_equals;
    uint8_t doubled;
    uint8_t doubled_with_equals;
} OperatorByte;

static const OperatorByte OPERATOR_BYTES[256] = {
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

static ALWAYS_INLINE bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static ALWAYS_INLINE bool is_blank(char byte) {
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
    lexer->recalled_count = 0;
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

typedef struct Scanned {
    const char *end;
    TokenKind kind;
} Scanned;

static ALWAYS_INLINE Scanned scan_operator(const char *at) {
    const OperatorByte *forms = &OPERATOR_BYTES[(unsigned char)*at];
    if (at[1] == at[0] && forms->doubled) {
        bool assigns = at[2] == '=' && forms->doubled_with_equals;
        return (Scanned){at + 2 + assigns, assigns ? forms->doubled_with_equals : forms->doubled};
    }
    bool assigns = at[1] == '=' && forms->with_equals;
    return (Scanned){at + 1 + assigns, assigns ? forms->with_equals : forms->alone};
}

// Finds the kind and the end of the token that starts at `at`.
static ALWAYS_INLINE Scanned scan_token(const char *at) {
    unsigned char byte = (unsigned char)*at;
    if (is_digit(*at) || (*at == '.' && is_digit(at[1])))
        return (Scanned){scan_number(at), TOKEN_NUMBER};
    if (OPERATOR_BYTES[byte].alone)
        return scan_operator(at);
    if (is_name_byte(*at))
        return (Scanned){scan_name(at), TOKEN_NAME};
    if (LONE_TOKENS[byte])
        return (Scanned){at + 1, LONE_TOKENS[byte]};
    const char *string_end = byte == '"' ? scan_string(at) : NULL;
    if (string_end)
        return (Scanned){string_end, TOKEN_STRING};
    do
        at++;
    while (byte >= 0x80 && (unsigned char)*at >= 0x80);
    return (Scanned){at, TOKEN_INVALID};
}

NO_INLINE static Name intern_string_contents(Names *names, const char *start, const char *end) {
    char *contents = arena_allocate(names->arena, (size_t)(end - start));
    size_t length = 0;
    for (const char *at = skip_continuations(start + 1); at < end - 1;
         at = skip_continuations(at + 1))
        contents[length++] = *at;
    return intern(names, contents, length);
}

static ALWAYS_INLINE Name spell_token(Names *names, Scanned *scanned, const char *at) {
    const char *end = scanned->end;
    if (scanned->kind > TOKEN_NAME)
        return 0;
    if (UNLIKELY(scanned->kind == TOKEN_STRING))
        return intern_string_contents(names, at, end);
    if (UNLIKELY(end - at > MAX_TOKEN_LENGTH)) {
        scanned->kind = TOKEN_INVALID;
        end = at + 16;
    }
    return intern_padded(names, at, (uint32_t)(end - at));
}

// Makes the token that starts where the lexer is, and moves past it.
static ALWAYS_INLINE Token take_token(Lexer *lexer, Scanned scanned, Name name) {
    uint32_t length = min_u32((uint32_t)(scanned.end - lexer->at), UINT16_MAX);
    Token token =
        make_token(scanned.kind, lexer->flags, length, lexer_position(lexer, lexer->at), name);
    lexer->at = scanned.end;
    lexer->flags = 0;
    return token;
}

// Reads a token that a continuation may cut in two, from a copy without the continuations.
NO_INLINE static Token lex_continued(Lexer *lexer) {
    char joined[MAX_TOKEN_LENGTH + 2 + SCAN_PADDING] = {0};
    const char *at = lexer->at;
    for (size_t i = 0; i <= MAX_TOKEN_LENGTH && *at && !is_line_end(*at); i++) {
        joined[i] = *at;
        at = skip_continuations(at + 1);
    }
    Scanned scanned = scan_token(joined);
    Name name = spell_token(lexer->names, &scanned, joined);
    at = lexer->at + 1;
    for (const char *copied = joined + 1; copied < scanned.end; copied++)
        at = skip_continuations(at) + 1;
    return take_token(lexer, (Scanned){at, scanned.kind}, name);
}

NO_INLINE static Token lex_anything(Lexer *lexer) {
    skip_space(lexer);
    const char *at = lexer->at;
    if (at == lexer->end || is_line_end(*at))
        return make_token(lexer->in_directive ? TOKEN_NEWLINE : TOKEN_END, lexer->flags, 0,
                          lexer_position(lexer, at), 0);
    Scanned scanned = scan_token(at);
    if (UNLIKELY(*scanned.end == '\\') && is_line_end(scanned.end[1]) &&
        scanned.kind != TOKEN_STRING && *at)
        return lex_continued(lexer);
    Name name = spell_token(lexer->names, &scanned, at);
    return take_token(lexer, scanned, name);
}

static ALWAYS_INLINE Token take_recalled(Lexer *lexer, Name name) {
    const Token *token = lexer->recalled++;
    lexer->recalled_count--;
    lexer->at = lexer->text + token->position + token->length;
    lexer->flags = 0;
    return make_token(token->kind, token->flags, token->length, lexer->start + token->position,
                      name);
}

NO_INLINE static Token take_recalled_new_name(Lexer *lexer) {
    return take_recalled(lexer, adopt_recalled_name(lexer, lexer->recalled->name));
}

Token lex(Lexer *lexer) {
    if (lexer->recalled_count) {
        Name cached = lexer->recalled->name;
        Name name = lexer->cache->links.items[cached].in_unit;
        return cached && !name ? take_recalled_new_name(lexer) : take_recalled(lexer, name);
    }
    if (*lexer->at == '\n' && lexer->in_directive)
        return make_token(TOKEN_NEWLINE, lexer->flags, 0, lexer_position(lexer, lexer->at), 0);
    return lex_anything(lexer);
}

static ALWAYS_INLINE bool is_plain_word(const char *start, const char *end) {
    return *end != '\\' && end - start <= MAX_TOKEN_LENGTH;
}

static ALWAYS_INLINE bool is_plain_operator(const char *start, Scanned scanned) {
    if (scanned.kind == TOKEN_SLASH && (start[1] == '/' || start[1] == '*'))
        return false;
    if (scanned.kind == TOKEN_DOT && is_digit(start[1]))
        return false;
    return scanned.kind && *start != '#' && *scanned.end != '\\';
}

// Most of a shader's bytes go through this loop, so it keeps its state in registers.
NO_INLINE static Token lex_plain_text(Lexer *lexer, TokenVector *tokens) {
    Names *names = lexer->names;
    const char *at = lexer->at;
    Position offset = lexer->start - (uint32_t)(uintptr_t)lexer->text; // from address to position
    uint32_t flags = lexer->flags;
    Token *next = tokens->items + tokens->count;
    Name unsettled = 0;
    for (const Token *limit = tokens->items + tokens->capacity; next < limit;) {
        // Single spaces are too irregular to be worth a branch.
        uint32_t is_spaced = *at == ' ';
        at += is_spaced;
        flags |= is_spaced * AFTER_SPACE;
        Position position = offset + (uint32_t)(uintptr_t)at;
        TokenKind lone = LONE_TOKENS[(unsigned char)*at];
        if (lone) {
            *next = make_token(lone, flags, 1, position, 0);
            at++;
        } else if (is_letter(*at) || *at == '_') {
            const char *end = scan_name(at);
            if (UNLIKELY(!is_plain_word(at, end)))
                break;
            Name name = intern_padded(names, at, (uint32_t)(end - at));
            TokenKind kind = name_entry(names, name)->token;
            if (UNLIKELY(!kind)) {
                unsettled = name;
                break;
            }
            *next = make_token(kind, flags, (uint32_t)(end - at), position, name);
            at = end;
        } else if (*at == '\n' || *at == '\r' || *at == ' ' || *at == '\t') {
            flags |= AFTER_SPACE | (is_line_end(*at) ? STARTS_LINE : 0);
            at = scan_blanks(at + 1);
            continue;
        } else if (is_digit(*at)) {
            const char *end = scan_number(at);
            if (UNLIKELY(!is_plain_word(at, end)))
                break;
            Name name = intern_padded(names, at, (uint32_t)(end - at));
            *next = make_token(TOKEN_NUMBER, flags, (uint32_t)(end - at), position, name);
            at = end;
        } else {
            Scanned scanned = scan_operator(at);
            if (!is_plain_operator(at, scanned))
                break;
            *next = make_token(scanned.kind, flags, (uint32_t)(scanned.end - at), position, 0);
            at = scanned.end;
        }
        next++;
        flags = 0;
    }
    tokens->count = (uint32_t)(next - tokens->items);
    lexer->at = at;
    lexer->flags = (uint8_t)flags;
    if (!unsettled)
        return lex_anything(lexer);
    Scanned word = {at + name_entry(names, unsettled)->length, TOKEN_NAME};
    return take_token(lexer, word, unsettled);
}

// The last of the recalled tokens is left to `lex`, since it may start a directive.
NO_INLINE static Token lex_plain_recalled(Lexer *lexer, TokenVector *tokens) {
    const Names *names = lexer->names;
    const Token *from = lexer->recalled;
    uint32_t count = min_u32(lexer->recalled_count - 1, tokens->capacity - tokens->count);
    Token *next = tokens->items + tokens->count;
    Position start = lexer->start;
    const NameLink *links = lexer->cache->links.items;
    for (const Token *limit = from + count; from < limit; from++, next++) {
        Name cached = from->name;
        memcpy(next, from, offsetof(Token, position));
        next->position = from->position + start;
        next->name = links[cached].in_unit;
        if (!cached)
            continue;
        if (UNLIKELY(!next->name))
            next->name = adopt_recalled_name(lexer, cached);
        if (from->kind == TOKEN_NUMBER)
            continue;
        next->kind = name_entry(names, next->name)->token;
        if (UNLIKELY(!next->kind))
            break;
    }
    tokens->count = (uint32_t)(next - tokens->items);
    lexer->recalled_count -= (uint32_t)(from - lexer->recalled);
    lexer->recalled = from;
    return lex(lexer);
}

Token lex_plain_run(Lexer *lexer, TokenVector *tokens) {
    return lexer->recalled_count ? lex_plain_recalled(lexer, tokens)
                                 : lex_plain_text(lexer, tokens);
}

void lexer_skip_line(Lexer *lexer) {
    assert(lexer->in_directive);
    lexer->recalled_count = 0;
    if (*lexer->at == '\n')
        return;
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
    lexer->recalled_count = 0;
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
