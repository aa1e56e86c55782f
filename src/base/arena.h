// Arenas, from which a compile takes all its memory, and the growable arrays that live in them.
//
// Nothing is freed singly, so a compile can be abandoned at any point without a leak. That is how
// running out of memory is handled: allocation never returns NULL, it jumps to `Arena.escape`.
#ifndef SWZ_BASE_ARENA_H
#define SWZ_BASE_ARENA_H

#include "base/common.h"

#include <setjmp.h>

// Given a frame, MinGW's longjmp unwinds the stack by its tables. Nothing here needs that, and Wine
// goes round in circles on some frames of a release build.
#if defined(__MINGW32__) && defined(__x86_64__)
#undef setjmp
#define setjmp(buffer) _setjmp(buffer, NULL)
#endif

// What setjmp returns when a compile is abandoned.
enum {
    ESCAPE_OUT_OF_MEMORY = 1,
    ESCAPE_FATAL_ERROR = 2,
    ESCAPE_PAST_ALLOWANCE = 3
};

typedef struct Allocator {
    void *(*allocate)(void *user, size_t size);
    void (*release)(void *user, void *memory, size_t size);
    void *user;
} Allocator;

typedef struct Arena {
    char *next;
    char *end;
    struct ArenaChunk *used;
    struct ArenaChunk *spare; // kept from before the last reset
    Allocator allocator;
    jmp_buf *escape;
    // How much may be handed out until the next reset. It is checked whenever a chunk is full.
    uint64_t allowance;
    bool allowance_grows;
    uint64_t spent_before; // in the chunks before the latest
} Arena;

Allocator system_allocator(void);
Arena arena_create(Allocator allocator);
// Forgets every allocation, and keeps a bounded amount of the memory for reuse.
void arena_reset(Arena *arena);
void arena_destroy(Arena *arena);
_Noreturn void arena_out_of_memory(Arena *arena);
void *arena_allocate_slowly(Arena *arena, size_t size);
// The bytes handed out since the last reset, whichever chunks they came from.
uint64_t arena_spent(const Arena *arena);

// Raises the allowance, unless it is fixed.
static inline void arena_allow(Arena *arena, uint64_t size) {
    if (arena->allowance_grows)
        arena->allowance += size;
}

#if defined(__SANITIZE_ADDRESS__)
#define ARENA_SANITIZED 1
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define ARENA_SANITIZED 1
#endif
#endif

// Uninitialized memory, aligned to 8 bytes.
static inline void *arena_allocate(Arena *arena, size_t size) {
#ifndef ARENA_SANITIZED
    if (size < (size_t)(arena->end - arena->next)) {
        void *memory = arena->next;
        arena->next += round_up(size, 8);
        return memory;
    }
#endif
    return arena_allocate_slowly(arena, size);
}

static inline void *arena_array(Arena *arena, size_t count, size_t item_size) {
    // Dividing is slow, and two small numbers cannot overflow.
    if (UNLIKELY((count | item_size) > INT16_MAX && count > SIZE_MAX / 2 / item_size))
        arena_out_of_memory(arena);
    return arena_allocate(arena, count * item_size);
}

static inline void *arena_zeroed(Arena *arena, size_t count, size_t item_size) {
    return memset(arena_array(arena, count, item_size), 0, count * item_size);
}

#define NEW(arena, Type) ((Type *)arena_zeroed(arena, 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_zeroed(arena, count, sizeof(Type)))

void *arena_copy(Arena *arena, const void *data, size_t size);
// A copy with a terminator.
char *arena_string(Arena *arena, const char *text, size_t length);

// A growable array; all zeros is an empty one. Growing moves the items, so hold indexes across a
// push, and never push an expression that itself grows the same vector.
#define VECTOR(Type)       \
    struct {               \
        Type *items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

typedef VECTOR(uint32_t) U32Vector;

void *vector_grow(Arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t extra,
                  size_t item_size);

// Makes room for `extra` more items.
#define VECTOR_RESERVE(arena, vector, extra)                                                    \
    (UNLIKELY((size_t)(extra) > (vector)->capacity - (vector)->count)                           \
         ? (void)((vector)->items =                                                             \
                      vector_grow(arena, (vector)->items, (vector)->count, &(vector)->capacity, \
                                  extra, sizeof((vector)->items[0])))                           \
         : (void)0)

#define VECTOR_PUSH(arena, vector, ...) \
    (VECTOR_RESERVE(arena, vector, 1), (void)((vector)->items[(vector)->count++] = (__VA_ARGS__)))

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])

#endif
