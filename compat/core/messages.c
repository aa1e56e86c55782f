#include "messages.h"

#include <string.h>

static const char UNSUPPORTED_EXTENSION[] = "extension not supported: ";

static bool has_code(const swz_diagnostic *diagnostic, const char *code) {
    return strcmp(diagnostic->code, code) == 0;
}

static bool names_unsupported_extension(const swz_diagnostic *diagnostic) {
    return strncmp(diagnostic->message, UNSUPPORTED_EXTENSION, strlen(UNSUPPORTED_EXTENSION)) == 0;
}

static bool is_implemented_extension(const char *name) {
    size_t index = 0;
    while (swz_glsl_extension(index) && strcmp(swz_glsl_extension(index), name) != 0)
        index++;
    return swz_glsl_extension(index) != NULL;
}

static bool glslang_warns_too(const swz_diagnostic *warning, const MessageStyle *style) {
    // It lets any version of GLSL name any extension that it knows.
    if (names_unsupported_extension(warning))
        return !is_implemented_extension(warning->message + strlen(UNSUPPORTED_EXTENSION));
    if (has_code(warning, "invalid-qualifier"))
        return strstr(warning->message, "means nothing") != NULL;
    if (has_code(warning, "version"))
        return !style->hides_forced_version;
    return has_code(warning, "extension") || has_code(warning, "control-flow");
}

static void add_place(Growing *out, const swz_diagnostic *diagnostic, const MessageStyle *style) {
    const char *file = diagnostic->file;
    if (style->numbered_file && strcmp(file, style->numbered_file) == 0)
        grow_string(out, "0");
    else if (style->folder && file[0] != '/')
        grow_format(out, "%s/%s", style->folder, file);
    else
        grow_string(out, file);
    if (diagnostic->line)
        grow_format(out, ":%lu", (unsigned long)diagnostic->line);
    if (diagnostic->line && style->has_columns)
        grow_format(out, ":%lu", (unsigned long)diagnostic->column);
}

// The word at fault, which editors look for in the line, if the message quotes one that long.
static const char *find_subject(const swz_diagnostic *diagnostic) {
    if (names_unsupported_extension(diagnostic))
        return "#extension";
    if (has_code(diagnostic, "error-directive"))
        return "#error";
    if (has_code(diagnostic, "include"))
        return "#include";
    for (const char *at = diagnostic->message; (at = strchr(at, '\'')); at++) {
        bool opens = at == diagnostic->message || at[-1] == ' ';
        if (opens && strcspn(at + 1, "'\n") == diagnostic->length)
            return at + 1;
    }
    return "";
}

// Some help is a list of candidates, a line each.
static void add_help(Growing *out, const char *help) {
    for (const char *separator = "; "; *help; separator = " ") {
        size_t length = strcspn(help, "\n");
        grow_format(out, "%s%.*s", separator, (int)length, help);
        help += length + strspn(help + length, "\n ");
    }
}

static void add_message(Messages *messages, const swz_diagnostic *diagnostic,
                        const MessageStyle *style) {
    Growing *out = &messages->text;
    bool is_error = diagnostic->severity == SWZ_SEVERITY_ERROR || style->warnings_are_errors;
    messages->error_count += is_error;
    messages->warning_count += !is_error;
    if (style->is_glslang) {
        grow_string(out, is_error ? "ERROR: " : "WARNING: ");
        add_place(out, diagnostic, style);
        grow_string(out, ": ");
    } else {
        add_place(out, diagnostic, style);
        grow_string(out, is_error ? ": error: " : ": warning: ");
    }
    const char *subject = find_subject(diagnostic);
    if (diagnostic->line)
        grow_format(out, "'%.*s' : ", (int)strcspn(subject, "'"), subject);
    grow_string(out, diagnostic->message);
    // Builds that probe for an extension match up to the end of its name.
    if (diagnostic->help && !names_unsupported_extension(diagnostic))
        add_help(out, diagnostic->help);
}

void add_messages(Messages *messages, const swz_result *result, const MessageStyle *style) {
    if (result->status == SWZ_ERROR_OUT_OF_MEMORY) {
        grow_string(&messages->text, style->is_glslang ? "ERROR: out of memory\n" : result->log);
        messages->error_count++;
    }
    for (size_t i = 0; i < result->diagnostic_count;) {
        const swz_diagnostic *diagnostic = result->diagnostics[i++];
        bool is_shown =
            diagnostic->severity == SWZ_SEVERITY_ERROR || glslang_warns_too(diagnostic, style);
        if (is_shown)
            add_message(messages, diagnostic, style);
        for (;
             i < result->diagnostic_count && result->diagnostics[i]->severity == SWZ_SEVERITY_NOTE;
             i++) {
            const swz_diagnostic *note = result->diagnostics[i];
            if (is_shown)
                grow_format(&messages->text, " (%s, line %lu: %s)", note->file,
                            (unsigned long)note->line, note->message);
        }
        grow_string(&messages->text, is_shown ? "\n" : "");
    }
}
