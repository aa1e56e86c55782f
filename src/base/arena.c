#include "base/arena.h"

#include <stdlib.h>

// Under AddressSanitizer, only what was handed out is addressable, with a gap after each piece.
#ifdef ARENA_SANITIZED
#include <sanitizer/asan_interface.h>
#define ARENA_GAP 16
#else
#define ARENA_GAP 0
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
#endif

enum {
    FIRST_CHUNK_SIZE = 120 << 10, // under the size at which glibc's malloc turns to mmap
    LARGEST_ORDINARY_CHUNK = 4 << 20,
    MOST_KEPT_BYTES = 32 << 20,
};

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t size; // with this header
} ArenaChunk;

static void *system_allocate(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void system_release(void *user, void *memory, size_t size) {
    (void)user;
    (void)size;
    free(memory);
}

Allocator system_allocator(void) {
    return (Allocator){system_allocate, system_release, NULL};
}

Arena arena_create(Allocator allocator) {
    return (Arena){.allocator = allocator, .allowance = UINT64_MAX};
}

// Releases the spare chunks beyond the first `kept_bytes`.
static void trim_spare_chunks(Arena *arena, size_t kept_bytes) {
    ArenaChunk **link = &arena->spare;
    while (*link) {
        ArenaChunk *chunk = *link;
        if (chunk->size <= kept_bytes) {
            kept_bytes -= chunk->size;
            link = &chunk->next;
        } else {
            *link = chunk->next;
            ASAN_UNPOISON_MEMORY_REGION(chunk, chunk->size);
            arena->allocator.release(arena->allocator.user, chunk, chunk->size);
        }
    }
}

void arena_reset(Arena *arena) {
    while (arena->used) {
        ArenaChunk *chunk = arena->used;
        arena->used = chunk->next;
        chunk->next = arena->spare;
        arena->spare = chunk;
        ASAN_POISON_MEMORY_REGION(chunk + 1, chunk->size - sizeof *chunk);
    }
    arena->next = NULL;
    arena->end = NULL;
    arena->spent_before = 0;
    arena->allowance = UINT64_MAX;
    arena->allowance_grows = false;
    trim_spare_chunks(arena, MOST_KEPT_BYTES);
}

void arena_destroy(Arena *arena) {
    arena_reset(arena);
    trim_spare_chunks(arena, 0);
}

_Noreturn void arena_out_of_memory(Arena *arena) {
    longjmp(*arena->escape, ESCAPE_OUT_OF_MEMORY);
}

// A spare chunk of at least `size` bytes, or else a new one.
static ArenaChunk *take_chunk(Arena *arena, size_t size) {
    for (ArenaChunk **link = &arena->spare; *link; link = &(*link)->next) {
        ArenaChunk *chunk = *link;
        if (chunk->size >= size) {
            *link = chunk->next;
            return chunk;
        }
    }
    size_t ordinary = FIRST_CHUNK_SIZE;
    if (arena->used) {
        bool is_large = arena->used->size >= LARGEST_ORDINARY_CHUNK / 2;
        ordinary = is_large ? LARGEST_ORDINARY_CHUNK : arena->used->size * 2;
    }
    size = size > ordinary ? size : ordinary;
    ArenaChunk *chunk = arena->allocator.allocate(arena->allocator.user, size);
    if (!chunk)
        arena_out_of_memory(arena);
    chunk->size = size;
    ASAN_POISON_MEMORY_REGION(chunk + 1, size - sizeof *chunk);
    return chunk;
}

uint64_t arena_spent(const Arena *arena) {
    return arena->used ? arena->spent_before + (size_t)(arena->next - (char *)(arena->used + 1))
                       : 0;
}

void *arena_allocate_slowly(Arena *arena, size_t size) {
    if (size > SIZE_MAX / 2)
        arena_out_of_memory(arena);
    size_t taken = (size_t)round_up(size, 8) + ARENA_GAP;
    if (taken >= (size_t)(arena->end - arena->next)) {
        uint64_t spent = arena_spent(arena);
        if (spent + taken > arena->allowance)
            longjmp(*arena->escape, ESCAPE_PAST_ALLOWANCE);
        ArenaChunk *chunk = take_chunk(arena, taken + sizeof *chunk);
        arena->spent_before = spent;
        chunk->next = arena->used;
        arena->used = chunk;
        arena->next = (char *)(chunk + 1);
        arena->end = (char *)chunk + chunk->size;
    }
    void *memory = arena->next;
    arena->next += taken;
    ASAN_UNPOISON_MEMORY_REGION(memory, size);
    return memory;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
    char *copy = arena_allocate(arena, length + 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

void *vector_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra,
                  size_t item_size) {
    if (extra > UINT32_MAX - count)
        arena_out_of_memory(arena);
    uint32_t grown = max_u32(saturate_u32((uint64_t)*capacity * 2), count + (uint32_t)extra);
    grown = max_u32(grown, 16);
    void *moved = arena_array(arena, grown, item_size);
    if (count)
        memcpy(moved, items, count * item_size);
    *capacity = grown;
    return moved;
}
