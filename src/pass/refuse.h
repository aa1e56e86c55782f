// How a pass or a back end gives up on a module. A position of 0 is no place.
#ifndef SWZ_PASS_REFUSE_H
#define SWZ_PASS_REFUSE_H

#include "ir/ir.h"

// A diagnostic there comes after all those of the front end.
static inline Span late_span(Position position) {
    return (Span){position, position != 0, UINT32_MAX};
}

PRINTF_LIKE(4, 5)
_Noreturn void refuse_at(Diagnostics *diagnostics, Position position, Code code,
                         const char *pattern, ...);
// Ends the compile with "TARGET has no FEATURE".
_Noreturn void refuse_in_target(Diagnostics *diagnostics, Position position, const char *target,
                                const char *feature);
// The same, for an operation that the target has for other types or not at all.
_Noreturn void refuse_operation(Diagnostics *diagnostics, Position position, const char *target,
                                Op op);
// An identifier such as an operation's in lower case, with `separator` between its words.
const char *in_words(Arena *arena, const char *identifier, char separator);

#endif
