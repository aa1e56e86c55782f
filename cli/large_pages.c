#define _DEFAULT_SOURCE // NOLINT: the C library's own switch, for madvise

#include "large_pages.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
    LARGE_PAGE_SIZE = 2 << 20,
    LEAST_LARGE_BLOCK = 900 << 10 // smaller ones would gain little, and leave most of it unused
};

static void *allocate_block(void *user, size_t size) {
    (void)user;
#ifdef MADV_HUGEPAGE
    if (size >= LEAST_LARGE_BLOCK && size < SIZE_MAX - LARGE_PAGE_SIZE) {
        size_t whole = (size + LARGE_PAGE_SIZE - 1) / LARGE_PAGE_SIZE * LARGE_PAGE_SIZE;
        void *block = aligned_alloc(LARGE_PAGE_SIZE, whole);
        if (block)
            madvise(block, whole, MADV_HUGEPAGE); // if it fails, small pages serve
        return block;
    }
#endif
    return malloc(size);
}

static void release_block(void *user, void *block, size_t size) {
    (void)user;
    (void)size;
    free(block);
}

const swz_allocator LARGE_PAGE_ALLOCATOR = {allocate_block, release_block, NULL};
