// Turns the source into tokens, with the semicolons that Go inserts at the ends of lines.

#include "base/characters.h"
#include "base/scan.h"
#include "front/kage/unit.h"

#include "front/kage/generated/letters.inc"

// The tokens after which the end of a line is a ';'. A stray character may have been meant as one.
static const bool KAGE_ENDS_STATEMENT[TOKEN_KIND_COUNT] = {
    [TOKEN_NAME] = true,        [TOKEN_NUMBER] = true,        [TOKEN_STRING] = true,
    [TOKEN_BREAK] = true,       [TOKEN_CONTINUE] = true,      [TOKEN_RETURN] = true,
    [TOKEN_INCREMENT] = true,   [TOKEN_DECREMENT] = true,     [TOKEN_CLOSE_PAREN] = true,
    [TOKEN_CLOSE_BRACE] = true, [TOKEN_CLOSE_BRACKET] = true, [TOKEN_INVALID] = true,
    [TOKEN_UNSUPPORTED] = true,
};

// What a byte is alone, before '=', doubled, and doubled before '='.
typedef struct KagePunctuation {
    uint8_t alone;
    uint8_t with_equals;
    uint8_t doubled;
    uint8_t doubled_with_equals;
} KagePunctuation;

static const KagePunctuation KAGE_PUNCTUATION[256] = {
    ['('] = {TOKEN_OPEN_PAREN, 0, 0, 0},
    [')'] = {TOKEN_CLOSE_PAREN, 0, 0, 0},
    ['['] = {TOKEN_OPEN_BRACKET, 0, 0, 0},
    [']'] = {TOKEN_CLOSE_BRACKET, 0, 0, 0},
    ['{'] = {TOKEN_OPEN_BRACE, 0, 0, 0},
    ['}'] = {TOKEN_CLOSE_BRACE, 0, 0, 0},
    [','] = {TOKEN_COMMA, 0, 0, 0},
    [';'] = {TOKEN_SEMICOLON, 0, 0, 0},
    ['.'] = {TOKEN_DOT, 0, 0, 0},
    [':'] = {TOKEN_COLON, TOKEN_DEFINE, 0, 0},
    ['!'] = {TOKEN_BANG, TOKEN_NOT_EQUAL, 0, 0},
    ['='] = {TOKEN_ASSIGN, TOKEN_EQUAL, 0, 0},
    ['+'] = {TOKEN_PLUS, TOKEN_PLUS_ASSIGN, TOKEN_INCREMENT, 0},
    ['-'] = {TOKEN_MINUS, TOKEN_MINUS_ASSIGN, TOKEN_DECREMENT, 0},
    ['*'] = {TOKEN_STAR, TOKEN_STAR_ASSIGN, 0, 0},
    ['/'] = {TOKEN_SLASH, TOKEN_SLASH_ASSIGN, 0, 0},
    ['%'] = {TOKEN_PERCENT, TOKEN_PERCENT_ASSIGN, 0, 0},
    ['^'] = {TOKEN_CARET, TOKEN_CARET_ASSIGN, 0, 0},
    ['|'] = {TOKEN_BAR, TOKEN_BAR_ASSIGN, TOKEN_OR, 0},
    ['&'] = {TOKEN_AMPERSAND, TOKEN_AMPERSAND_ASSIGN, TOKEN_AND, 0},
    ['<'] = {TOKEN_LESS, TOKEN_LESS_EQUAL, TOKEN_SHIFT_LEFT, TOKEN_SHIFT_LEFT_ASSIGN},
    ['>'] = {TOKEN_GREATER, TOKEN_GREATER_EQUAL, TOKEN_SHIFT_RIGHT, TOKEN_SHIFT_RIGHT_ASSIGN},
};

// SPIR-V and the other targets must be able to hold a name.
enum {
    KAGE_LONGEST_NAME = 1024
};

typedef struct KageLexeme {
    const char *end;
    TokenKind kind;
    Name name;
} KageLexeme;

Span kage_span_between(const KageUnit *unit, const char *from, const char *to) {
    const SourceFile *file = unit->module->sources.files.items;
    Span span = {file->start + (uint32_t)(from - file->text), (uint32_t)(to - from), 0};
    for (uint32_t high = unit->tokens.count; span.order < high;) {
        uint32_t middle = span.order + (high - span.order) / 2;
        if (unit->tokens.items[middle].position < span.position)
            span.order = middle + 1;
        else
            high = middle;
    }
    return span;
}

// Characters

// Goes on with a name that starts at `start`, from a byte that is not ASCII.
NO_INLINE static const char *kage_scan_wide_name(const char *start, const char *at) {
    for (uint32_t length; (length = utf8_length(at)) > 1; at = scan_name(at + length)) {
        uint32_t point = utf8_code_point(at);
        if (!is_within_ranges(point, KAGE_LETTERS, COUNT_OF(KAGE_LETTERS)) &&
            (at == start || !is_within_ranges(point, KAGE_DIGITS, COUNT_OF(KAGE_DIGITS))))
            break;
    }
    return at;
}

static const char *kage_help_with_character(char byte) {
    switch (byte) {
    case '#':
        return "Kage has no preprocessor; declare a constant with 'const'";
    case '?':
        return "Kage has no '?:'; use 'if' and 'else', or 'mix'";
    case '~':
        return "the complement of 'x' is '^x'";
    default:
        return NULL;
    }
}

// Reports a character that has no place in the source, and returns where it ends.
COLD static const char *kage_report_character(const KageUnit *unit, const char *at) {
    Diagnostics *diagnostics = unit->diagnostics;
    uint32_t length = utf8_length(at);
    const char *end = skip_stray_character(at);
    Span span = kage_span_between(unit, at, end);
    uint32_t point = utf8_code_point(at);
    if (length == 0 && *at)
        report_error(diagnostics, span, CODE_CHARACTER, "this text is not UTF-8");
    else if (point > ' ' && point < 0x7F)
        report_error(diagnostics, span, CODE_CHARACTER, "'%c' has no meaning in Kage", *at);
    else
        report_error(diagnostics, span, CODE_CHARACTER, "the character U+%04X is not allowed here",
                     point);
    report_advice(diagnostics, kage_help_with_character(*at));
    return end;
}

// Comments

// A comment is UTF-8 too, without a NUL or a byte order mark.
static void kage_check_comment(const KageUnit *unit, const char *at, const char *end) {
    const uint64_t ones = UINT64_C(0x0101010101010101);
    while (at < end) {
        uint64_t bytes = load_eight_bytes(at);
        uint64_t odd = (bytes | (bytes - ones)) & ones << 7;
        at += odd ? lowest_bit(odd) / 8 : 8;
        if (!odd || at >= end)
            continue;
        if (!*at || !utf8_length(at) || memcmp(at, "\xEF\xBB\xBF", 3) == 0) {
            kage_report_character(unit, at);
            return;
        }
        at += utf8_length(at);
    }
}

// Returns where the comment that starts at `start` ends. A line comment leaves its line end.
static const char *kage_skip_comment(const KageUnit *unit, const char *start, const char *limit) {
    bool is_block = start[1] == '*';
    const char *plain_end = is_block ? start : scan_printable(start);
    if (*plain_end == '\n')
        return plain_end;
    char stop = is_block ? '*' : '\n';
    const char *at = scan_until(start + 2, stop, stop);
    while (at < limit && (!*at || (is_block && at[1] != '/')))
        at = scan_until(at + 1, stop, stop);
    kage_check_comment(unit, start, at);
    if (is_block && at == limit)
        report_error(unit->diagnostics, kage_span_between(unit, start, start + 2),
                     CODE_UNTERMINATED, "this comment has no '*/'");
    return is_block && at < limit ? at + 2 : at;
}

// Tokens

// A number takes in the letters after it, so that a wrong suffix is reported as one.
static const char *kage_scan_number(const char *at) {
    char exponent = at[0] == '0' && (at[1] | 0x20) == 'x' ? 'p' : 'e';
    at = scan_name(at);
    if (*at == '.')
        at = scan_name(at + 1);
    if ((*at == '+' || *at == '-') && (at[-1] | 0x20) == exponent)
        at = scan_name(at + 1);
    return at;
}

// Finds the closing quote. Kage has no use for strings, so a missing one needs no error of its own.
static const char *kage_scan_string(const char *at) {
    char quote = *at++;
    for (; *at && *at != quote && (*at != '\n' || quote == '`'); at++)
        at += *at == '\\' && quote != '`' && (at[1] == quote || at[1] == '\\');
    return at;
}

static ALWAYS_INLINE KageLexeme kage_scan_punctuation(const char *at) {
    const KagePunctuation *forms = &KAGE_PUNCTUATION[(unsigned char)*at];
    if (!forms->with_equals) { // as most are
        bool is_ellipsis = at[1] == '.' && at[0] == '.' && at[2] == '.';
        return is_ellipsis ? (KageLexeme){at + 3, TOKEN_ELLIPSIS, 0}
                           : (KageLexeme){at + 1, forms->alone, 0};
    }
    if (UNLIKELY(at[0] == '&' && at[1] == '^')) {
        bool assigns = at[2] == '=';
        return (KageLexeme){at + 2 + assigns, assigns ? TOKEN_AND_NOT_ASSIGN : TOKEN_AND_NOT, 0};
    }
    if (UNLIKELY(at[0] == '<' && at[1] == '-'))
        return (KageLexeme){at + 2, TOKEN_LEFT_ARROW, 0};
    if (at[1] == at[0] && forms->doubled) {
        bool assigns = at[2] == '=' && forms->doubled_with_equals;
        return (KageLexeme){at + 2 + assigns, assigns ? forms->doubled_with_equals : forms->doubled,
                            0};
    }
    bool assigns = at[1] == '=';
    return (KageLexeme){at + 1 + assigns, assigns ? forms->with_equals : forms->alone, 0};
}

static ALWAYS_INLINE KageLexeme kage_spell(Names *names, TokenKind kind, const char *at,
                                           const char *end) {
    return (KageLexeme){end, kind, intern_padded(names, at, (uint32_t)(end - at))};
}

NO_INLINE static KageLexeme kage_scan_oddity(const KageUnit *unit, const char *at) {
    Names *names = &unit->module->names;
    if (*at != '"' && *at != '\'' && *at != '`')
        return (KageLexeme){kage_report_character(unit, at), TOKEN_INVALID, 0};
    const char *end = kage_scan_string(at);
    Name contents = intern(names, at + 1, (size_t)(end - at - 1));
    return (KageLexeme){end + (*end == *at), TOKEN_STRING, contents};
}

static ALWAYS_INLINE KageLexeme kage_scan_token(const KageUnit *unit, const char *at) {
    Names *names = &unit->module->names;
    if (is_digit(*at) || (*at == '.' && is_digit(at[1])))
        return kage_spell(names, TOKEN_NUMBER, at, kage_scan_number(at));
    if (KAGE_PUNCTUATION[(unsigned char)*at].alone)
        return kage_scan_punctuation(at);
    const char *end = scan_name(at);
    if (UNLIKELY((unsigned char)*end >= 0x80))
        end = kage_scan_wide_name(at, end);
    if (UNLIKELY(end == at))
        return kage_scan_oddity(unit, at);
    if (UNLIKELY(end - at > KAGE_LONGEST_NAME))
        report_error(unit->diagnostics, kage_span_between(unit, at, at + 1), CODE_LIMIT,
                     "this name is longer than the limit of %d bytes", KAGE_LONGEST_NAME);
    KageLexeme word = kage_spell(names, TOKEN_NAME, at, end);
    word.kind = KAGE_KEYWORDS[KAGE_WORDS[name_entry(names, word.name)->word].keyword].token;
    return word;
}

void kage_lex(KageUnit *unit) {
    Module *module = unit->module;
    Arena *arena = module->arena;
    const SourceFile file = module->sources.files.items[0];
    const char *limit = file.text + file.size;
    // Real shaders have a token for every three or four bytes, and a new name for every twenty.
    names_init(&module->names, arena, kage_find_word, min_u32(file.size / 20, 4096) + 48);
    VECTOR_RESERVE(arena, &unit->tokens, file.size / 3 + 2);

    Position line_end = 0; // where a ';' goes if the line ends now
    for (const char *at = file.text;;) {
        at += *at == ' ';
        bool ends_line = *at == '\n' || at == limit;
        const char *next = NULL;
        if (*at == '\n' || *at == ' ' || *at == '\t' || *at == '\r') {
            next = scan_blanks(at + 1);
        } else if (*at == '/' && (at[1] == '/' || at[1] == '*')) {
            next = kage_skip_comment(unit, at, limit);
            ends_line = at[1] == '*' && memchr(at, '\n', (size_t)(next - at));
        }
        if (ends_line && line_end) {
            VECTOR_PUSH(arena, &unit->tokens, make_token(TOKEN_SEMICOLON, 0, 0, line_end, 0));
            line_end = 0;
        }
        if (at == limit)
            break;
        if (!next) {
            KageLexeme lexeme = kage_scan_token(unit, at);
            next = lexeme.end;
            Position position = file.start + (uint32_t)(at - file.text);
            uint32_t length = (uint32_t)(next - at);
            uint32_t flags = at > file.text && at[-1] == '\n' ? STARTS_LINE : 0;
            VECTOR_PUSH(
                arena, &unit->tokens,
                make_token(lexeme.kind, flags, min_u32(length, UINT16_MAX), position, lexeme.name));
            line_end = KAGE_ENDS_STATEMENT[lexeme.kind] ? position + length : 0;
        }
        at = next;
    }
    VECTOR_PUSH(arena, &unit->tokens, make_token(TOKEN_END, 0, 0, file.start + file.size, 0));
    kage_read_directives(unit);
}
