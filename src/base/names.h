// Interned spellings. A name is hashed once, in the lexer, and is an integer after that.
#ifndef SWZ_BASE_NAMES_H
#define SWZ_BASE_NAMES_H

#include "base/table.h"

// 0 is the empty name.
typedef uint32_t Name;

// A spelling, and what it means at the point that the front end has reached.
typedef struct NameEntry {
    uint64_t tail; // the bytes after its last whole group of eight; all of a short name

    const char *text; // padded with NULs to a multiple of 8 bytes, and with at least one
    struct Binding *binding;
    uint32_t length;
    uint32_t macro;   // the preprocessor's index of its definition, or 0
    uint32_t literal; // for a number, the constant that it was found to spell, or 0
    uint16_t word;    // its row in the language's table of words, or 0
    uint8_t token;    // the kind of token that it is for as long as that is simple, or 0
    bool is_excused;  // an error has dealt with it, so that finding it undeclared is no news
} NameEntry;

// Finds a spelling among a language's predefined words.
typedef uint16_t (*WordFinder)(const char *text, uint32_t length, uint32_t hash);

typedef struct Names {
    Arena *arena;
    Table table;
    VECTOR(NameEntry) entries;
    WordFinder find_word;
    uint8_t plain_token; // what NameEntry.token starts as, in a name that is no word or number
} Names;

void names_init(Names *names, Arena *arena, WordFinder find_word, uint32_t expected);
// The same names, to which others can be added apart.
Names names_copy(const Names *names);
void names_reserve(Names *names, uint32_t expected);
Name intern(Names *names, const char *text, size_t length);
Name intern_string(Names *names, const char *text);
// Interns an entry of other names of the language, which is as it was added and whose text outlasts
// these.
Name intern_entry(Names *names, const NameEntry *entry, uint32_t hash);
Name names_add(Names *names, const char *text, uint32_t length, uint32_t hash);

static inline NameEntry *name_entry(const Names *names, Name name) {
    return &names->entries.items[name];
}

static inline const char *name_text(const Names *names, Name name) {
    return names->entries.items[name].text;
}

static ALWAYS_INLINE uint64_t name_tail(const char *text, uint32_t length) {
    return load_eight_bytes(text + (length & ~UINT32_C(7))) & (BIT64(8 * (length & 7)) - 1);
}

// Of text that is followed by at least eight readable bytes.
static ALWAYS_INLINE uint32_t name_hash(const char *text, uint32_t length) {
    uint32_t whole = length & ~UINT32_C(7);
    uint64_t tail = name_tail(text, length);
    uint64_t state = 0;
    for (uint32_t i = 0; i < whole; i += 8)
        state = hash_add(state, load_eight_bytes(text + i));
    return (uint32_t)(hash_add(state, tail ^ tail >> 32) >> 32);
}

Name intern_long(Names *names, const char *text, uint32_t length);

// As intern, for text that is followed by at least eight readable bytes.
static ALWAYS_INLINE Name intern_padded(Names *names, const char *text, uint32_t length) {
    if (length >= 8)
        return intern_long(names, text, length);
    uint64_t tail = name_tail(text, length);
    uint32_t hash = name_hash(text, length);
    for (Probe probe = table_probe(&names->table, hash); probe_next(&probe);) {
        const NameEntry *entry = name_entry(names, probe.value);
        if (entry->tail == tail && entry->length == length)
            return probe.value;
    }
    return names_add(names, text, length, hash);
}

// The slot of a hash in a table made by tools/perfect_hash.py. Both sizes are powers of two.
static inline uint32_t perfect_hash_slot(uint32_t hash, const uint16_t *displacements,
                                         uint32_t bucket_count, uint32_t slot_count) {
    return ((hash >> 16) + displacements[hash & (bucket_count - 1)]) & (slot_count - 1);
}

#endif
