// Takes out of printed text what only people need: comments, white space, zeros around a point,
// braces around one statement, and a type that the declaration before has already given.

#include "back/text/writers.h"
#include "base/scan.h"

typedef struct Squeezer {
    Text out;
    const char *next;
    uint32_t braces;
    uint32_t parentheses;
    bool is_in_number;   // the output ends in one
    bool is_in_header;   // the statement at hand is an 'if', an 'else', a 'for' or a 'while'
    uint32_t statement;  // where it starts in the output
    uint32_t needless;   // one more than the place of a brace that holds one statement so far, or 0
    uint32_t semicolons; // since that brace
    const char *declared; // what stands before the name in the declaration before, or NULL
    size_t declared_length;
} Squeezer;

static bool is_word_byte(char byte) {
    return is_name_byte(byte) || byte & 0x80;
}

static size_t word_length(const char *text) {
    size_t length = 0;
    while (is_word_byte(text[length]))
        length++;
    return length;
}

static bool starts_with_one_of(const char *text, const char *words) {
    size_t length = word_length(text);
    for (; *words; words += word_length(words) + 1) {
        if (word_length(words) == length && memcmp(words, text, length) == 0)
            return true;
    }
    return false;
}

static char last_squeezed(const Squeezer *squeezer) {
    if (squeezer->out.bytes.count == 0)
        return '\n';
    return VECTOR_LAST(&squeezer->out.bytes);
}

static void take_bytes(Squeezer *squeezer, size_t length) {
    text_append_bytes(&squeezer->out, squeezer->next, length);
    squeezer->next += length;
}

// White space

// Whether two tokens would run together. No operator but a sign or a '&' or '*' follows another,
// except where WGSL ends a list of types.
static bool would_run_together(const Squeezer *squeezer, char before, char after) {
    if (is_word_byte(after))
        return is_word_byte(before) || squeezer->is_in_number;
    if (before == after)
        return strchr("+-&<>:", before);
    return (before == '>' && after == '=') || (before == '/' && after == '*');
}

static void squeeze_space(Squeezer *squeezer) {
    for (;;) {
        squeezer->next += strspn(squeezer->next, " \n");
        if (squeezer->next[0] != '/' || squeezer->next[1] != '/')
            break;
        squeezer->next += strcspn(squeezer->next, "\n");
    }
    const char *next = squeezer->next;
    bool loses_zero = next[0] == '0' && next[1] == '.' && is_digit(next[2]) &&
                      (next[2] != '0' || is_digit(next[3]));
    if (*next && would_run_together(squeezer, last_squeezed(squeezer), next[loses_zero]))
        text_append(&squeezer->out, " ");
}

static void take_directive(Squeezer *squeezer) {
    if (last_squeezed(squeezer) != '\n')
        text_append(&squeezer->out, "\n");
    take_bytes(squeezer, strcspn(squeezer->next, "\n"));
    text_append(&squeezer->out, "\n");
    squeezer->statement = squeezer->out.bytes.count;
    squeezer->needless = 0;
    squeezer->declared = NULL;
}

// Tokens

static void take_number(Squeezer *squeezer) {
    const char *next = squeezer->next;
    size_t whole = strspn(next, "0123456789");
    if (next[whole] == '.') {
        size_t fraction = strspn(next + whole + 1, "0123456789");
        bool is_whole = fraction == 1 && next[whole + 1] == '0';
        bool loses_zero = whole == 1 && next[0] == '0' && fraction && !is_whole;
        squeezer->next += loses_zero;
        take_bytes(squeezer, whole - loses_zero + 1);
        squeezer->next += is_whole;
    }
    take_bytes(squeezer, word_length(squeezer->next));
}

static void take_string(Squeezer *squeezer) {
    size_t length = 1;
    while (squeezer->next[length] && squeezer->next[length] != '"')
        length += squeezer->next[length] == '\\' ? 2 : 1;
    take_bytes(squeezer, length + (squeezer->next[length] != 0));
}

// Statements

// The length of the words before the name, if a statement is a plain declaration; else 0.
static size_t declared_type_length(const char *statement) {
    if (starts_with_one_of(statement, "return else case do "))
        return 0;
    size_t type = 0;
    for (size_t length; (length = word_length(statement + type)); type += length + 1) {
        const char *after = statement + type + length;
        if (*after == ';' || (after[0] == ' ' && after[1] == '='))
            return type;
        if (*after != ' ')
            break;
    }
    return 0;
}

static void begin_statement(Squeezer *squeezer) {
    const char *next = squeezer->next;
    size_t length = squeezer->braces ? declared_type_length(next) : 0;
    squeezer->is_in_header = starts_with_one_of(next, "if else for while ");
    if (length && squeezer->declared && length == squeezer->declared_length &&
        memcmp(next, squeezer->declared, length) == 0) {
        VECTOR_LAST(&squeezer->out.bytes) = ',';
        squeezer->next += length;
    }
    squeezer->declared = length ? next : NULL;
    squeezer->declared_length = length;
    squeezer->needless = length ? 0 : squeezer->needless;
}

// Returns whether the opening brace has gone, so that the closing one goes too.
static bool drop_needless_brace(Squeezer *squeezer) {
    if (!squeezer->needless || squeezer->semicolons != 1)
        return false;
    char *brace = squeezer->out.bytes.items + squeezer->needless - 1;
    if (is_word_byte(brace[-1]) && is_word_byte(brace[1]))
        *brace = ' ';
    else
        memmove(brace, brace + 1, squeezer->out.bytes.count-- - squeezer->needless);
    return true;
}

static void take_punctuation(Squeezer *squeezer) {
    char mark = *squeezer->next;
    bool parts_statements = !squeezer->parentheses && (mark == ';' || mark == '{' || mark == '}');
    squeezer->parentheses += (mark == '(') - (mark == ')');
    if (mark == '}' && last_squeezed(squeezer) == ',') // which ends WGSL's last member
        squeezer->out.bytes.count--;
    if (parts_statements && mark == '}' && drop_needless_brace(squeezer))
        squeezer->next++;
    else
        take_bytes(squeezer, 1);
    if (!parts_statements)
        return;
    squeezer->statement = squeezer->out.bytes.count;
    squeezer->semicolons++;
    if (mark == ';')
        return;
    squeezer->braces += mark == '{' ? 1 : UINT32_MAX;
    squeezer->needless = mark == '{' && squeezer->is_in_header ? squeezer->out.bytes.count : 0;
    squeezer->semicolons = 0;
    squeezer->declared = NULL;
}

Text squeeze_text(Arena *arena, const char *text, bool is_like_c) {
    Squeezer squeezer = {text_create(arena), .next = text};
    while (*squeezer.next) {
        char first = *squeezer.next;
        if (first == ' ' || first == '\n' || (first == '/' && squeezer.next[1] == '/')) {
            squeeze_space(&squeezer);
            continue;
        }
        if (is_like_c && first != '}' && squeezer.statement == squeezer.out.bytes.count)
            begin_statement(&squeezer);
        squeezer.is_in_number = is_digit(first);
        if (first == '#')
            take_directive(&squeezer);
        else if (is_digit(first))
            take_number(&squeezer);
        else if (is_word_byte(first))
            take_bytes(&squeezer, word_length(squeezer.next));
        else if (first == '"')
            take_string(&squeezer);
        else
            take_punctuation(&squeezer);
    }
    return squeezer.out;
}
