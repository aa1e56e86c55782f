#include "front/header_cache.h"

HeaderCache header_cache_create(Allocator allocator) {
    HeaderCache cache = {.arena = arena_create(allocator)};
    cache.arena.allowance = HEADER_CACHE_BYTES;
    return cache;
}

void header_cache_clear(HeaderCache *cache) {
    arena_destroy(&cache->arena);
    *cache = header_cache_create(cache->arena.allocator);
}

void header_cache_begin_call(HeaderCache *cache) {
    if (cache->is_full)
        header_cache_clear(cache);
    cache->call++;
}

void header_cache_begin_unit(HeaderCache *cache) {
    while (cache->adopted.count)
        cache->links.items[cache->adopted.items[--cache->adopted.count]].in_unit = 0;
}
