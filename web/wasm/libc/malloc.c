// A first-fit allocator, a twentieth the size of wasi-libc's. The library asks for few blocks.

#include <stdint.h>
#include <stdlib.h>

typedef struct Block {
    _Alignas(16) size_t size; // with this header
    struct Block *next;       // while it is free: the next free one, at a higher address
} Block;

enum {
    PAGE_BYTES = 1 << 16
};

static Block *free_blocks;

static void join_with_next(Block *block) {
    if ((char *)block + block->size == (char *)block->next) {
        block->size += block->next->size;
        block->next = block->next->next;
    }
}

static void add_free_block(Block *block) {
    Block *before = NULL;
    Block **link = &free_blocks;
    for (; *link && *link < block; link = &before->next)
        before = *link;
    block->next = *link;
    *link = block;
    join_with_next(block);
    if (before)
        join_with_next(before);
}

static Block *take_free_block(size_t size) {
    for (Block **link = &free_blocks; *link; link = &(*link)->next) {
        Block *block = *link;
        if (block->size < size)
            continue;
        if (block->size > size) {
            Block *rest = (Block *)((char *)block + size);
            *rest = (Block){block->size - size, block->next};
            *block = (Block){size, rest};
        }
        *link = block->next;
        return block;
    }
    return NULL;
}

void *malloc(size_t size) {
    if (size > INT32_MAX)
        return NULL;
    size_t needed = (size + 2 * sizeof(Block) - 1) / sizeof(Block) * sizeof(Block);
    Block *block;
    while (!(block = take_free_block(needed))) {
        size_t page_count = needed / PAGE_BYTES + 1;
        size_t first_page = __builtin_wasm_memory_grow(0, page_count);
        if (first_page == SIZE_MAX)
            return NULL;
        Block *fresh = (Block *)(first_page * PAGE_BYTES); // NOLINT(performance-no-int-to-ptr)
        fresh->size = page_count * PAGE_BYTES;
        add_free_block(fresh);
    }
    return block + 1;
}

void free(void *memory) {
    if (memory)
        add_free_block((Block *)memory - 1);
}
