#include "base/diagnostics.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    MAX_WARNINGS = 1000,
    LONGEST_MESSAGE = 1000, // names can be of any length
};

const char *code_text(Code code) {
    static const char texts[][20] = {
#define CODE(identifier, text) text,
#include "base/codes.def"
#undef CODE
    };
    return texts[code];
}

PRINTF_LIKE(2, 0)
static const char *format_message(Arena *arena, const char *pattern, va_list arguments) {
    Text text = text_create(arena);
    text_format_list(&text, pattern, arguments);
    if (text.bytes.count > LONGEST_MESSAGE) {
        text.bytes.count = LONGEST_MESSAGE;
        text_append(&text, "...");
    }
    return text_string(&text);
}

static void add_diagnostic(Diagnostics *diagnostics, Severity severity, Code code, Span span,
                           const char *message) {
    Diagnostic diagnostic = {severity, code, span, diagnostics->list.count, message, NULL};
    VECTOR_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
}

// Whether the latest diagnostic already says this, as when a macro repeats a faulty argument.
static bool repeats_subject(const Diagnostics *diagnostics, Span span, const char *message) {
    for (uint32_t i = diagnostics->list.count; i-- > 0;) {
        const Diagnostic *latest = &diagnostics->list.items[i];
        if (latest->severity != SEVERITY_NOTE)
            return latest->span.position == span.position && !strcmp(latest->message, message);
    }
    return false;
}

void report_list(Diagnostics *diagnostics, Severity severity, Code code, Span span,
                 const char *pattern, va_list arguments) {
    diagnostics->subject = 0;
    if (severity == SEVERITY_WARNING && diagnostics->warnings_are_errors)
        severity = SEVERITY_ERROR;
    if (severity == SEVERITY_WARNING &&
        (diagnostics->hides_warnings || diagnostics->warning_count++ >= MAX_WARNINGS))
        return;
    const char *message = format_message(diagnostics->arena, pattern, arguments);
    if (repeats_subject(diagnostics, span, message))
        return;
    if (severity == SEVERITY_ERROR && diagnostics->error_count++ == diagnostics->max_errors) {
        message = format_string(diagnostics->arena, "stopped at the limit of %u errors",
                                diagnostics->max_errors);
        add_diagnostic(diagnostics, SEVERITY_NOTE, CODE_LIMIT, NOWHERE, message);
        abandon(diagnostics);
    }
    span.order = saturate_u32((uint64_t)span.order + diagnostics->first_order);
    add_diagnostic(diagnostics, severity, code, span, message);
    diagnostics->subject = diagnostics->list.count;
}

void report_error(Diagnostics *diagnostics, Span span, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(diagnostics, SEVERITY_ERROR, code, span, pattern, arguments);
    va_end(arguments);
}

void report_warning(Diagnostics *diagnostics, Span span, Code code, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(diagnostics, SEVERITY_WARNING, code, span, pattern, arguments);
    va_end(arguments);
}

void report_note(Diagnostics *diagnostics, Span span, const char *pattern, ...) {
    if (!diagnostics->subject)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = format_message(diagnostics->arena, pattern, arguments);
    va_end(arguments);
    const Diagnostic *subject = &diagnostics->list.items[diagnostics->subject - 1];
    span.order = subject->span.order;
    add_diagnostic(diagnostics, SEVERITY_NOTE, subject->code, span, message);
}

void report_help(Diagnostics *diagnostics, const char *pattern, ...) {
    if (!diagnostics->subject)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    const char *help = format_message(diagnostics->arena, pattern, arguments);
    va_end(arguments);
    diagnostics->list.items[diagnostics->subject - 1].help = help;
}

bool report_advice(Diagnostics *diagnostics, const char *advice) {
    if (advice)
        report_help(diagnostics, "%s", advice);
    return advice != NULL;
}

_Noreturn void abandon(Diagnostics *diagnostics) {
    longjmp(*diagnostics->arena->escape, ESCAPE_FATAL_ERROR);
}

_Noreturn void report_fatal(Diagnostics *diagnostics, Span span, Code code, const char *pattern,
                            ...) {
    va_list arguments;
    va_start(arguments, pattern);
    report_list(diagnostics, SEVERITY_ERROR, code, span, pattern, arguments);
    va_end(arguments);
    abandon(diagnostics);
}

const SourceFile *add_source_file(Diagnostics *diagnostics, Sources *sources, SourceText text,
                                  Span cause) {
    uint32_t limit = diagnostics->limits.source_size;
    const SourceFile *file = sources_add(sources, diagnostics->arena, text, limit);
    bool is_round = limit % (1 << 20) == 0;
    if (!file)
        report_fatal(diagnostics, cause, CODE_LIMIT, "the source is larger than the limit of %u %s",
                     is_round ? limit >> 20 : limit, is_round ? "MiB" : "bytes");
    return file;
}

static int compare_diagnostics(const void *left, const void *right) {
    const Diagnostic *a = left;
    const Diagnostic *b = right;
    if (a->span.order != b->span.order)
        return a->span.order < b->span.order ? -1 : 1;
    return (a->sequence > b->sequence) - (a->sequence < b->sequence);
}

void diagnostics_sort(Diagnostics *diagnostics) {
    if (diagnostics->list.count > 1)
        qsort(diagnostics->list.items, diagnostics->list.count, sizeof(Diagnostic),
              compare_diagnostics);
}

void diagnostics_put_first(Diagnostics *diagnostics) {
    diagnostics_sort(diagnostics);
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        diagnostics->list.items[i].span.order = 0;
        diagnostics->list.items[i].sequence = i;
    }
    diagnostics->subject = 0;
}
