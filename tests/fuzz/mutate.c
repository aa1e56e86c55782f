// Changes an input by tokens, expressions and lines. Far more of the results are valid than after
// changes to bytes, and so more reach the back ends.

#include "families.h"
#include "fuzzer.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_INPUT = 1 << 16,
    LONGEST_OPTIONS = 1024,
    TRIES = 30
};

typedef struct Draft {
    char text[LONGEST_INPUT];
    size_t size;
    size_t most;
    char options[LONGEST_OPTIONS];
    uint64_t seed;
} Draft;

#define LITERAL(text) ((Slice){text, sizeof(text) - 1})
#define ONE_OF(draft, list) slice_of((list)[below(draft, sizeof(list) / sizeof((list)[0]))])

static uint32_t below(Draft *draft, size_t bound) {
    draft->seed = draft->seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((draft->seed >> 32) % (bound ? bound : 1));
}

static Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

static Slice whole(const Draft *draft) {
    return (Slice){draft->text, draft->size};
}

static Slice before(Slice part) {
    return (Slice){part.text, 0};
}

static Slice after(Slice part) {
    return (Slice){part.text + part.size, 0};
}

// `old` is a part of the draft, and `new` may be. Does nothing if there is no room.
static bool replace(Draft *draft, Slice old, Slice new) {
    static char copy[LONGEST_INPUT];
    if (draft->size - old.size + new.size > draft->most)
        return false;
    size_t start = (size_t)(old.text - draft->text);
    memcpy(copy, new.text, new.size);
    memmove(draft->text + start + new.size, old.text + old.size, draft->size - start - old.size);
    memcpy(draft->text + start, copy, new.size);
    draft->size += new.size - old.size;
    return true;
}

// Replaces `old` by a pattern, in which '$' stands for `old` and '?' for `other`.
static void rewrite(Draft *draft, Slice old, Slice pattern, Slice other) {
    static char filled[LONGEST_INPUT];
    size_t size = 0;
    for (const char *at = pattern.text; at < pattern.text + pattern.size; at++) {
        Slice piece = *at == '$' ? old : *at == '?' ? other : (Slice){at, 1};
        if (size + piece.size > sizeof filled)
            return;
        memcpy(filled + size, piece.text, piece.size);
        size += piece.size;
    }
    replace(draft, old, (Slice){filled, size});
}

// Finding parts

typedef bool Class(char byte);

static bool in_word(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

static bool in_operator(char byte) {
    return byte && strchr("+-*/%<>=!&|^~", byte);
}

static bool in_line(char byte) {
    return byte != '\n';
}

static Slice pick_run(Draft *draft, Slice text, Class *belongs) {
    size_t start = below(draft, text.size);
    while (start < text.size && !belongs(text.text[start]))
        start++;
    size_t end = start;
    while (start > 0 && belongs(text.text[start - 1]))
        start--;
    while (end < text.size && belongs(text.text[end]))
        end++;
    return (Slice){text.text + start, end - start};
}

static Slice pick_word(Draft *draft, bool is_number) {
    Slice word = pick_run(draft, whole(draft), in_word);
    for (int i = 0; i < TRIES && !(word.size && !isdigit((unsigned char)*word.text) != is_number);
         i++)
        word = pick_run(draft, whole(draft), in_word);
    return word;
}

// A name that is the shader's own.
static Slice pick_name(Draft *draft) {
    Slice word = pick_word(draft, false);
    for (int i = 0; i < TRIES && relative_of(word, 0).size; i++)
        word = pick_word(draft, false);
    return word;
}

// A word, with the calls, indexes and members that follow it.
static Slice pick_operand(Draft *draft) {
    Slice operand = below(draft, 2) ? pick_name(draft) : pick_run(draft, whole(draft), in_word);
    int depth = 0;
    for (; operand.text + operand.size < draft->text + draft->size; operand.size++) {
        char byte = operand.text[operand.size];
        depth += byte == '(' || byte == '[';
        if (byte == '\n' || (depth == 0 && byte != '.' && !in_word(byte)))
            break;
        depth -= byte == ')' || byte == ']';
    }
    return operand;
}

// A line with its end, and as many more as close its braces.
static Slice pick_statement(Draft *draft, Slice text) {
    Slice lines = before(pick_run(draft, text, in_line));
    for (int depth = 0; lines.text + lines.size < text.text + text.size;) {
        char byte = lines.text[lines.size++];
        depth += (byte == '{') - (byte == '}');
        if (byte == '\n' && depth <= 0)
            break;
    }
    return lines;
}

// Mutations

static void change_bytes(Draft *draft) {
    if (draft->size)
        draft->size = LLVMFuzzerMutate((uint8_t *)draft->text, draft->size, draft->most);
}

static bool pick_relatives(Draft *draft, Class *belongs, Slice *word, Slice *relative) {
    for (int i = 0; i < TRIES; i++) {
        *word = pick_run(draft, whole(draft), belongs);
        *relative = relative_of(*word, below(draft, UINT32_MAX));
        if (relative->size)
            return true;
    }
    return false;
}

static void change_token(Draft *draft) {
    Slice word;
    Slice relative;
    if (pick_relatives(draft, below(draft, 4) ? in_word : in_operator, &word, &relative))
        replace(draft, word, relative);
}

// So that a type changes in its declarations and its uses alike, or a name becomes one that a
// target reserves.
static void change_word_everywhere(Draft *draft) {
    char old[128];
    Slice word = pick_name(draft);
    Slice new = any_word(below(draft, UINT32_MAX));
    if ((below(draft, 4) && !pick_relatives(draft, in_word, &word, &new)) || !word.size ||
        word.size > sizeof old)
        return;
    memcpy(old, word.text, word.size);
    for (size_t at = 0; at < draft->size;) {
        Slice found = {draft->text + at, 0};
        while (at + found.size < draft->size && in_word(found.text[found.size]))
            found.size++;
        bool is_changed = found.size == word.size && memcmp(found.text, old, word.size) == 0 &&
                          replace(draft, found, new);
        at += 1 + (is_changed ? new.size : found.size);
    }
}

static void insert_word(Draft *draft) {
    Slice place = below(draft, 2) ? pick_word(draft, false) : pick_statement(draft, whole(draft));
    rewrite(draft, before(place), LITERAL("? "), any_word(below(draft, UINT32_MAX)));
}

static void remove_word(Draft *draft) {
    replace(draft, pick_word(draft, false), LITERAL(""));
}

static void change_name(Draft *draft) {
    Slice old = pick_name(draft);
    replace(draft, old, pick_name(draft));
}

static void change_number(Draft *draft) {
    static const char *const numbers[] = {
        "0",    "1",          "2",          "3",           "4",          "5",
        "8",    "16",         "31",         "32",          "33",         "64",
        "255",  "256",        "1024",       "65535",       "-1",         "65536",
        "1e38", "0x7fffffff", "2147483648", "0xffffffff",  "16777216",   "1e-45",
        "0.5",  "0u",         "1u",         "4294967295u", "1073741824", "(-2147483647-1)",
        ""};
    Slice old = pick_word(draft, true);
    replace(draft, old, ONE_OF(draft, numbers));
}

static void change_operand(Draft *draft) {
    static const char *const patterns[] = {
        "?",    "?",   "?",      "?",   "($)",   "-$",         "$[0]",        "$[2]",   "$[]",
        "$[?]", "$.x", "$.yx",   "$.?", "$ + ?", "$ * $",      "$ / ?",       "$ == $", "?($)",
        "$, ?", "$++", "($, $)", "&$",  "*&$",   "$.length()", "array<$, 2>", "$ && $"};
    Slice old = pick_operand(draft);
    Slice other = pick_operand(draft);
    rewrite(draft, old, ONE_OF(draft, patterns), other);
}

// What was written is then read, and the other way round.
static void reverse_assignment(Draft *draft) {
    for (int i = 0; i < TRIES; i++) {
        Slice line = pick_run(draft, whole(draft), in_line);
        const char *equals = memchr(line.text, '=', line.size);
        if (!equals)
            continue;
        Slice left = {line.text, (size_t)(equals - line.text)};
        Slice right = {equals + 1, line.size - left.size - 1};
        right.size -= right.size && right.text[right.size - 1] == ';';
        char pattern[512];
        snprintf(pattern, sizeof pattern, "%.*s= ?;", (int)right.size, right.text);
        rewrite(draft, line, slice_of(below(draft, 2) ? pattern : "?= ?;"), left);
        return;
    }
}

static void remove_statement(Draft *draft) {
    replace(draft, pick_statement(draft, whole(draft)), LITERAL(""));
}

static void copy_statement(Draft *draft) {
    Slice copied = pick_statement(draft, whole(draft));
    Slice place = pick_statement(draft, whole(draft));
    replace(draft, below(draft, 3) ? before(place) : place, copied);
}

static void wrap_statement(Draft *draft) {
    static const char *const glsl[] = {"if (? == ?) {\n$}\n",
                                       "if (false) {\n} else {\n$}\n",
                                       "for (int k = 0; k < 3; k++) {\n$}\n",
                                       "while (true) {\n$break;\n}\n",
                                       "do {\n$continue;\n} while (? != ?);\n",
                                       "switch (int(?)) {\ncase 1:\n$default:\n$}\n",
                                       "$return;\n",
                                       "if (? == ?) discard;\n$",
                                       "#if ?\n$#endif\n"};
    static const char *const wgsl[] = {"if all(? == ?) {\n$}\n",
                                       "if false {\n} else {\n$}\n",
                                       "for (var k = 0; k < 3; k++) {\n$}\n",
                                       "loop {\n$break;\n}\n",
                                       "loop {\ncontinue;\ncontinuing {\n$break if true;\n}\n}\n",
                                       "switch i32(?) {\ncase 1, default {\n$}\n}\n",
                                       "$return;\n",
                                       "$_ = ?;\n"};
    static const char *const kage[] = {"if ? == ? {\n$}\n",
                                       "if false {\n} else {\n$}\n",
                                       "for k := 0; k < 3; k++ {\n$}\n",
                                       "for range 2 {\n$continue\n}\n",
                                       "$discard()\n",
                                       "$_ = ?\n"};
    Slice pattern = fuzzed_language == SWZ_LANGUAGE_GLSL   ? ONE_OF(draft, glsl)
                    : fuzzed_language == SWZ_LANGUAGE_WGSL ? ONE_OF(draft, wgsl)
                                                           : ONE_OF(draft, kage);
    Slice statement = pick_statement(draft, whole(draft));
    rewrite(draft, statement, pattern, pick_name(draft));
}

// Adds a word, or takes it away if it is there. The first rows optimize, and get more turns.
static void change_option(Draft *draft) {
    const OptionWord *chosen;
    do
        chosen = &OPTION_WORDS[below(draft, below(draft, 4) ? OPTION_WORD_COUNT : 3)];
    while (!(chosen->languages >> fuzzed_language & 1));
    char changed[LONGEST_OPTIONS] = "";
    size_t size = 0;
    bool is_wanted = true;
    Slice words = slice_of(draft->options);
    for (const OptionWord *word = take_option(&words); word; word = take_option(&words)) {
        is_wanted &= word != chosen;
        bool is_displaced = word == chosen || (word->effect == chosen->effect && word->effect);
        if (!is_displaced && size < LONGEST_OPTIONS / 2)
            size += (size_t)snprintf(changed + size, sizeof changed - size, " %s", word->text);
    }
    if (is_wanted)
        snprintf(changed + size, sizeof changed - size, " %s", chosen->text);
    memcpy(draft->options, changed, sizeof changed);
}

// libFuzzer's side

static Draft *open_draft(const uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    static Draft draft;
    Slice source = {(const char *)data, size};
    Slice words = LITERAL("");
    split_input(source, &source, &words);
    snprintf(draft.options, sizeof draft.options, "%.*s", (int)words.size, words.text);
    draft.most = max_size < LONGEST_INPUT ? max_size : LONGEST_INPUT;
    draft.size = source.size < draft.most ? source.size : draft.most;
    memcpy(draft.text, source.text, draft.size);
    draft.seed = seed;
    return &draft;
}

// Returns 0, and leaves `out` alone, if the draft does not fit.
static size_t close_draft(Draft *draft, uint8_t *out) {
    if (!replace(draft, after(whole(draft)), LITERAL(OPTIONS_MARK)) ||
        !replace(draft, after(whole(draft)), slice_of(draft->options)))
        return 0;
    memcpy(out, draft->text, draft->size);
    return draft->size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    static const struct {
        void (*mutate)(Draft *);
        uint32_t percent;
    } mutations[] = {
        {change_bytes, 9},     {change_token, 17},   {change_word_everywhere, 10},
        {insert_word, 5},      {remove_word, 3},     {change_name, 8},
        {change_number, 8},    {change_operand, 12}, {reverse_assignment, 2},
        {remove_statement, 8}, {copy_statement, 5},  {wrap_statement, 5},
        {change_option, 8},
    };
    Draft *draft = open_draft(data, size, max_size, seed);
    size_t index = 0;
    for (uint32_t roll = below(draft, 100); roll >= mutations[index].percent; index++)
        roll -= mutations[index].percent;
    mutations[index].mutate(draft);
    return close_draft(draft, data);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t max_size, unsigned seed) {
    Draft *draft = open_draft(first, first_size, max_size, seed);
    Slice donor = {(const char *)second, second_size};
    Slice words;
    split_input(donor, &donor, &words);
    Slice copied = pick_statement(draft, donor);
    replace(draft, before(pick_statement(draft, whole(draft))), copied);
    return close_draft(draft, out);
}
