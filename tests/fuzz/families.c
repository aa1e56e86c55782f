#include "families.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_WORDS = 1 << 14,
    LONGEST_WORD = 95
};

typedef struct Word {
    char text[LONGEST_WORD + 1];
    uint32_t family;
} Word;

static Word words[MOST_WORDS];
static uint32_t word_count;
static uint32_t family_starts[MOST_WORDS + 2];
static uint32_t family_count;
static uint32_t by_spelling[MOST_WORDS];

static int compare_spellings(const void *left, const void *right) {
    return strcmp(words[*(const uint32_t *)left].text, words[*(const uint32_t *)right].text);
}

// The one escape in the dictionary is that of a line's end.
static void add_word(const char *quoted) {
    Word *word = &words[word_count];
    size_t size = 0;
    for (const char *at = quoted + 1; *at && *at != '"' && size < LONGEST_WORD; at++) {
        bool is_escape = strncmp(at, "\\x0A", 4) == 0;
        word->text[size++] = (char)(is_escape ? '\n' : *at);
        at += is_escape ? 3 : 0;
    }
    word->family = family_count - 1;
    by_spelling[word_count] = word_count;
    family_starts[family_count] = ++word_count;
}

void load_families(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file)
        return; // libFuzzer says so
    char line[256];
    while (word_count < MOST_WORDS && fgets(line, sizeof line, file)) {
        if (line[0] == '#' && (!family_count || family_starts[family_count]))
            family_count++;
        else if (line[0] == '"' && family_count)
            add_word(line);
    }
    fclose(file);
    qsort(by_spelling, word_count, sizeof *by_spelling, compare_spellings);
}

static Slice member_of(uint32_t family, uint32_t random) {
    uint32_t start = family_starts[family];
    const char *text = words[start + random % (family_starts[family + 1] - start)].text;
    return (Slice){text, strlen(text)};
}

static int compare_word(uint32_t place, Slice word) {
    const char *text = words[by_spelling[place]].text;
    int order = strncmp(text, word.text, word.size);
    return order ? order : strlen(text) > word.size;
}

Slice relative_of(Slice word, uint32_t random) {
    uint32_t first = 0;
    for (uint32_t end = word_count; first < end;) {
        uint32_t middle = (first + end) / 2;
        if (compare_word(middle, word) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    uint32_t count = 0;
    while (first + count < word_count && compare_word(first + count, word) == 0)
        count++;
    if (count == 0)
        return (Slice){"", 0};
    return member_of(words[by_spelling[first + random % count]].family, random / count);
}

Slice any_word(uint32_t random) {
    if (word_count == 0)
        return (Slice){"", 0};
    const char *text = words[random % word_count].text;
    return (Slice){text, strlen(text)};
}
