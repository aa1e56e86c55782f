// A hash index: it maps hashes to nonzero numbers, and the caller compares the keys.
//
//     for (Probe probe = table_probe(&table, hash); probe_next(&probe);)
//         if (same(items[probe.value], key))
//             return probe.value;
//     table_insert(arena, &table, hash, new_index);
#ifndef SWZ_BASE_TABLE_H
#define SWZ_BASE_TABLE_H

#include "base/arena.h"

typedef struct TableSlot {
    uint32_t hash;
    uint32_t value; // 0 in a free slot
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    uint32_t mask;
    uint32_t count;
} Table;

typedef struct Probe {
    const Table *table;
    uint32_t hash;
    uint32_t index;
    uint32_t value;
} Probe;

// A table that holds `expected` entries before it grows.
Table table_create(Arena *arena, uint32_t expected);
void table_reserve(Arena *arena, Table *table, uint32_t expected);

// The table has room.
static ALWAYS_INLINE void table_place(Table *table, TableSlot slot) {
    uint32_t index = slot.hash;
    while (table->slots[index & table->mask].value)
        index++;
    table->slots[index & table->mask] = slot;
    table->count++;
}

static ALWAYS_INLINE void table_insert(Arena *arena, Table *table, uint32_t hash, uint32_t value) {
    if (UNLIKELY(table->count > table->mask / 2))
        table_reserve(arena, table, table->count * 4);
    table_place(table, (TableSlot){hash, value});
}

static inline Probe table_probe(const Table *table, uint32_t hash) {
    return (Probe){table, hash, hash, 0};
}

// Moves to the next entry with the probe's hash.
static ALWAYS_INLINE bool probe_next(Probe *probe) {
    for (;;) {
        TableSlot slot = probe->table->slots[probe->index++ & probe->table->mask];
        probe->value = slot.value;
        if (slot.value == 0 || slot.hash == probe->hash)
            return slot.value != 0;
    }
}

// Adds a word to a running hash. tools/perfect_hash.py has the same arithmetic.
static inline uint64_t hash_add(uint64_t state, uint64_t word) {
    return ((state >> 29 | state << 35) ^ word) * UINT64_C(0x9E3779B97F4A7C15);
}

static inline uint32_t hash_finish(uint64_t state) {
    return (uint32_t)(hash_add(state, 0) >> 32);
}

static inline uint64_t hash_words(uint64_t state, const uint32_t *words, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        state = hash_add(state, words[i]);
    return state;
}

static inline bool same_words(const uint32_t *a, const uint32_t *b, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (a[i] != b[i])
            return false;
    }
    return true;
}

// A map from 64-bit keys to nonzero numbers; all zeros is an empty one.
typedef struct MapEntry {
    uint64_t key;
    uint32_t value;
} MapEntry;

typedef struct Map {
    Table table;
    VECTOR(MapEntry) entries;
} Map;

// Returns 0 if the key is absent.
uint32_t map_get(const Map *map, uint64_t key);
// The key must be absent.
void map_add(Arena *arena, Map *map, uint64_t key, uint32_t value);
// Returns the value that the key has; or else adds it with this one, and returns 0.
uint32_t map_claim(Arena *arena, Map *map, uint64_t key, uint32_t value);

#endif
