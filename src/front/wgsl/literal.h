// Reads numbers as WGSL spells them.
#ifndef SWZ_FRONT_WGSL_LITERAL_H
#define SWZ_FRONT_WGSL_LITERAL_H

#include "front/wgsl/tables.h"

typedef struct WgslLiteral {
    Scalar scalar;
    uint64_t bits;
    const char *fault; // what is wrong, in words that follow the number; or NULL
} WgslLiteral;

WgslLiteral wgsl_read_literal(const char *text);

#endif
