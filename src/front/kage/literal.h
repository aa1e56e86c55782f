// Reads Go's integer and floating-point literals.
#ifndef SWZ_FRONT_KAGE_LITERAL_H
#define SWZ_FRONT_KAGE_LITERAL_H

#include "front/kage/exact.h"

typedef struct KageLiteral {
    const KageExact *value; // NULL if there is a fault, or if it is past KAGE_EXACT_BITS
    bool is_float;
    const char *fault; // to follow "is not a number: "
} KageLiteral;

// `text` is terminated, and starts with a digit, or with a point and a digit.
KageLiteral kage_read_literal(Arena *arena, const char *text);

#endif
