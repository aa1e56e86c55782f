#include "base/names.h"

#include "base/scan.h"

void names_init(Names *names, Arena *arena, WordFinder find_word, uint32_t expected) {
    *names = (Names){arena, table_create(arena, expected), .find_word = find_word};
    VECTOR_RESERVE(arena, &names->entries, expected + 1);
    VECTOR_PUSH(arena, &names->entries, (NameEntry){.text = NEW_ARRAY(arena, char, 8)});
}

Names names_copy(const Names *names) {
    Names copy = *names;
    copy.table.slots =
        arena_copy(names->arena, names->table.slots, (names->table.mask + 1) * sizeof(TableSlot));
    copy.entries.items =
        arena_copy(names->arena, names->entries.items, names->entries.count * sizeof(NameEntry));
    copy.entries.capacity = copy.entries.count;
    return copy;
}

void names_reserve(Names *names, uint32_t expected) {
    table_reserve(names->arena, &names->table, expected);
    if (expected > names->entries.count)
        VECTOR_RESERVE(names->arena, &names->entries, expected - names->entries.count);
}

static ALWAYS_INLINE Name add_entry(Names *names, NameEntry entry, uint32_t hash) {
    Name name = names->entries.count;
    VECTOR_PUSH(names->arena, &names->entries, entry);
    table_insert(names->arena, &names->table, hash, name);
    return name;
}

// `text` is followed by at least eight readable bytes.
Name names_add(Names *names, const char *text, uint32_t length, uint32_t hash) {
    uint32_t whole = length & ~UINT32_C(7);
    char *copy = arena_allocate(names->arena, whole + 16);
    for (uint32_t i = 0; i <= whole; i += 8)
        memcpy(copy + i, text + i, 8);
    memset(copy + length, 0, 8);

    uint16_t word = 0;
    uint8_t token = 0;
    if (names->find_word && !is_digit(*text)) {
        word = names->find_word(text, length, hash);
        token = word ? 0 : names->plain_token;
    }
    NameEntry entry = {.tail = name_tail(text, length),
                       .text = copy,
                       .length = length,
                       .word = word,
                       .token = token};
    return add_entry(names, entry, hash);
}

// Returns 0 if the spelling is new.
static ALWAYS_INLINE Name find_name(const Names *names, const char *text, uint32_t length,
                                    uint64_t tail, uint32_t hash) {
    uint32_t whole = length & ~UINT32_C(7);
    for (Probe probe = table_probe(&names->table, hash); probe_next(&probe);) {
        const NameEntry *entry = name_entry(names, probe.value);
        if (UNLIKELY(entry->length != length))
            continue;
        uint64_t difference = entry->tail ^ tail;
        for (uint32_t i = 0; i < whole; i += 8)
            difference |= load_eight_bytes(entry->text + i) ^ load_eight_bytes(text + i);
        if (difference == 0)
            return probe.value;
    }
    return 0;
}

Name intern_entry(Names *names, const NameEntry *entry, uint32_t hash) {
    Name name = find_name(names, entry->text, entry->length, entry->tail, hash);
    return name ? name : add_entry(names, *entry, hash);
}

Name intern_long(Names *names, const char *text, uint32_t length) {
    uint32_t hash = name_hash(text, length);
    Name name = find_name(names, text, length, name_tail(text, length), hash);
    return name ? name : names_add(names, text, length, hash);
}

Name intern(Names *names, const char *text, size_t length) {
    if (length == 0)
        return 0;
    char nearby[64];
    char *padded = length + 8 <= sizeof nearby ? nearby : arena_allocate(names->arena, length + 8);
    memcpy(padded, text, length);
    memset(padded + length, 0, 8);
    return intern_padded(names, padded, (uint32_t)length);
}

Name intern_string(Names *names, const char *text) {
    return intern(names, text, strlen(text));
}
