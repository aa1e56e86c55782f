// The values of GLSL's literals.
#ifndef SWZ_FRONT_GLSL_LITERAL_H
#define SWZ_FRONT_GLSL_LITERAL_H

#include "ir/types.h"

typedef struct Literal {
    Scalar scalar;
    uint64_t bits;
    const char *fault; // NULL, or how it is malformed, to follow the literal in a message
} Literal;

Literal read_literal(const char *text);
// What stands between a string's quotes, with C's escapes replaced.
Name read_string_literal(Names *names, Name spelling);
// Whether each backslash in a string's spelling starts one of C's escapes.
bool has_sound_escapes(const char *spelling);

#endif
