// Bytes that grow. Unlike the command's Buffer, it survives running out of memory, as a library
// must.
#ifndef SWZ_COMPAT_GROWING_H
#define SWZ_COMPAT_GROWING_H

#include "../../cli/support.h"

// All zeros is an empty one. Once anything has been added, `bytes` is terminated.
typedef struct Growing {
    char *bytes;
    size_t size;
    size_t capacity;
    bool has_failed; // memory ran out, so something is missing
} Growing;

void grow(Growing *growing, const void *bytes, size_t size);
void grow_string(Growing *growing, const char *string);
CHECKS_FORMAT(2) void grow_format(Growing *growing, const char *pattern, ...);
void growing_free(Growing *growing);

static inline const char *growing_text(const Growing *growing) {
    return growing->size ? growing->bytes : "";
}

#endif
