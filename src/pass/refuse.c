#include "pass/refuse.h"

#include "ir/print.h"

_Noreturn void refuse_at(Diagnostics *diagnostics, Position position, Code code,
                         const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(diagnostics, SEVERITY_ERROR, code, late_span(position), pattern, arguments);
    va_end(arguments);
    abandon(diagnostics);
}

_Noreturn void refuse_in_target(Diagnostics *diagnostics, Position position, const char *target,
                                const char *feature) {
    refuse_at(diagnostics, position, CODE_TARGET, "%s has no %s", target, feature);
}

_Noreturn void refuse_operation(Diagnostics *diagnostics, Position position, const char *target,
                                Op op) {
    refuse_at(diagnostics, position, CODE_TARGET, "%s has no operation '%s' of this kind", target,
              in_words(diagnostics->arena, op_name(op), ' '));
}

const char *in_words(Arena *arena, const char *identifier, char separator) {
    char *name = arena_string(arena, identifier, strlen(identifier));
    for (char *letter = name; *letter; letter++)
        *letter = (char)(*letter == '_' ? separator : *letter | 0x20);
    return name;
}
