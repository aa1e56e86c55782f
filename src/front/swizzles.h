// The letters that pick a vector's components, as GLSL and Kage have them.
#ifndef SWZ_FRONT_SWIZZLES_H
#define SWZ_FRONT_SWIZZLES_H

#include "base/diagnostics.h"

// Returns how many letters pick a component of a vector with so many rows, up to the first that
// doesn't. Kage lacks the 'p' of 'stpq'.
uint32_t read_swizzle(const char *text, uint32_t rows, bool has_p, uint32_t *swizzle);

// A swizzle that read_swizzle did not read to its end.
typedef struct FaultySwizzle {
    Span span;
    const char *text;
    const char *type_name;
    uint32_t rows;
    bool has_p;
    bool names_function;
} FaultySwizzle;

COLD void report_swizzle(Diagnostics *diagnostics, const FaultySwizzle *faulty);

#endif
