// Collecting errors and warnings. base/render.h turns them into text.
//
// A message is one lower-case sentence in the user's words. A note points at another place that
// is involved, and help says what would mend it.
#ifndef SWZ_BASE_DIAGNOSTICS_H
#define SWZ_BASE_DIAGNOSTICS_H

#include "base/source.h"

#include <stdarg.h>

typedef enum Code {
#define CODE(identifier, text) CODE_##identifier,
#include "base/codes.def"
#undef CODE
} Code;

typedef enum Severity {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    SEVERITY_NOTE
} Severity;

typedef struct Span {
    Position position;
    uint32_t length;
    uint32_t order; // rises through the expanded source, which positions don't
} Span;

#define NOWHERE ((Span){0, 0, UINT32_MAX})

typedef struct Diagnostic {
    Severity severity;
    Code code;
    Span span;
    uint32_t sequence;
    const char *message;
    const char *help;
} Diagnostic;

// The limits that the caller may set: see docs/limits.md.
typedef struct CompilerLimits {
    uint32_t source_size;
    uint32_t nesting;
    uint32_t include_depth;
    uint32_t macro_tokens;
    uint32_t constant_size;
} CompilerLimits;

typedef struct Diagnostics {
    Arena *arena;
    CompilerLimits limits; // here, since whatever holds code to one has to report it
    VECTOR(Diagnostic) list;
    uint32_t error_count;
    uint32_t warning_count;
    uint32_t max_errors; // one more abandons the compile
    bool hides_warnings;
    bool warnings_are_errors;
    uint32_t first_order; // added to each Span.order, while the source is not the first
    uint32_t subject; // one more than the index that help and notes attach to; 0 if it was dropped
} Diagnostics;

const char *code_text(Code code);

PRINTF_LIKE(5, 0)
void report_list(Diagnostics *diagnostics, Severity severity, Code code, Span span,
                 const char *pattern, va_list arguments);
PRINTF_LIKE(4, 5)
void report_error(Diagnostics *diagnostics, Span span, Code code, const char *pattern, ...);
PRINTF_LIKE(4, 5)
void report_warning(Diagnostics *diagnostics, Span span, Code code, const char *pattern, ...);
// These add to the latest error or warning.
PRINTF_LIKE(3, 4) void report_note(Diagnostics *diagnostics, Span span, const char *pattern, ...);
PRINTF_LIKE(2, 3) void report_help(Diagnostics *diagnostics, const char *pattern, ...);
// As report_help, unless `advice` is NULL. Returns whether there was any.
COLD bool report_advice(Diagnostics *diagnostics, const char *advice);

// Ends the compile, after an error from which it cannot go on.
_Noreturn void abandon(Diagnostics *diagnostics);
PRINTF_LIKE(4, 5)
_Noreturn void report_fatal(Diagnostics *diagnostics, Span span, Code code, const char *pattern,
                            ...);

// As sources_add, but a file that takes the total past the limit ends the compile.
const SourceFile *add_source_file(Diagnostics *diagnostics, Sources *sources, SourceText text,
                                  Span cause);

// Puts the diagnostics of all phases in source order, each with its notes.
void diagnostics_sort(Diagnostics *diagnostics);
// Keeps the diagnostics so far ahead of all that come later.
void diagnostics_put_first(Diagnostics *diagnostics);

#endif
