#include "base/table.h"

Table table_create(Arena *arena, uint32_t expected) {
    uint32_t capacity = 16;
    while (capacity / 2 < expected)
        capacity *= 2;
    return (Table){NEW_ARRAY(arena, TableSlot, capacity), capacity - 1, 0};
}

NO_INLINE void table_reserve(Arena *arena, Table *table, uint32_t expected) {
    if (expected <= table->mask / 2 + 1)
        return;
    if (table->count > UINT32_MAX / 16)
        arena_out_of_memory(arena);
    Table grown = table_create(arena, expected);
    for (uint32_t i = 0; i <= table->mask; i++) {
        if (table->slots[i].value)
            table_place(&grown, table->slots[i]);
    }
    *table = grown;
}

uint32_t map_get(const Map *map, uint64_t key) {
    if (map->entries.count == 0)
        return 0;
    for (Probe probe = table_probe(&map->table, hash_finish(hash_add(0, key)));
         probe_next(&probe);) {
        const MapEntry *entry = &map->entries.items[probe.value - 1];
        if (entry->key == key)
            return entry->value;
    }
    return 0;
}

void map_add(Arena *arena, Map *map, uint64_t key, uint32_t value) {
    if (map->entries.count == 0)
        map->table = table_create(arena, 16);
    VECTOR_PUSH(arena, &map->entries, (MapEntry){key, value});
    table_insert(arena, &map->table, hash_finish(hash_add(0, key)), map->entries.count);
}

uint32_t map_claim(Arena *arena, Map *map, uint64_t key, uint32_t value) {
    uint32_t earlier = map_get(map, key);
    if (!earlier)
        map_add(arena, map, key, value);
    return earlier;
}
