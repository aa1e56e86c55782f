#include "growing.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Leaves room for a terminator too.
static bool make_room(Growing *growing, size_t extra) {
    if (extra < growing->capacity - growing->size)
        return true;
    size_t capacity = growing->size * 2 + extra + 128;
    bool can_count = extra < SIZE_MAX / 4 && growing->size < SIZE_MAX / 4;
    char *bytes = can_count ? realloc(growing->bytes, capacity) : NULL;
    if (!bytes) {
        growing->has_failed = true;
        return false;
    }
    growing->bytes = bytes;
    growing->capacity = capacity;
    return true;
}

void grow(Growing *growing, const void *bytes, size_t size) {
    if (size == 0 || !make_room(growing, size))
        return;
    memcpy(growing->bytes + growing->size, bytes, size);
    growing->size += size;
    growing->bytes[growing->size] = '\0';
}

void grow_string(Growing *growing, const char *string) {
    grow(growing, string, strlen(string));
}

void grow_format(Growing *growing, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    size_t length = (size_t)vsnprintf(NULL, 0, pattern, arguments);
    va_end(arguments);
    if (!make_room(growing, length))
        return;
    va_start(arguments, pattern);
    vsnprintf(growing->bytes + growing->size, length + 1, pattern, arguments);
    va_end(arguments);
    growing->size += length;
}

void growing_free(Growing *growing) {
    free(growing->bytes);
    *growing = (Growing){0};
}
