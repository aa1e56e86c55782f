#include "call.h"

#include "../../cli/formats.h"
#include "../../cli/replace.h"
#include "../drop_in.h"

#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

// Choosing the command

static bool run_by_name(const char *name, char **arguments, int *status) {
    Call call = {.rest = arguments};
    while (arguments[call.count])
        call.count++;
    if (is_among(name, "glslc glslc.exe")) {
        call.complaint = "glslc: error: ";
        *status = run_glslc(&call);
    } else if (is_among(name, "glslang glslangValidator glslang.exe glslangValidator.exe")) {
        call.complaint = "glslang: Error: ";
        *status = run_glslang(&call);
    }
    return call.complaint != NULL;
}

bool run_drop_in(char **argv, int *status) {
    if (!argv[0])
        return false;
    return run_by_name(base_name(argv[0]), argv + 1, status) ||
           (argv[1] && run_by_name(argv[1], argv + 2, status));
}

// Complaints

static void complain_with(const Call *call, const char *pattern, va_list arguments) {
    fputs(call->complaint, stderr);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
}

void complain(const Call *call, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    complain_with(call, pattern, arguments);
    va_end(arguments);
}

_Noreturn void refuse_call(const Call *call, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    complain_with(call, pattern, arguments);
    va_end(arguments);
    fflush(stdout);
    _Exit(EXIT_REFUSED);
}

_Noreturn void end_call(const Call *call) {
    if (fflush(stdout) != 0)
        refuse_call(call, "cannot write to standard output: %s", strerror(errno));
    _Exit(EXIT_DONE);
}

// Arguments

bool is_among(const char *word, const char *list) {
    return find_word(word, list) >= 0;
}

const char *after_prefix(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

bool is_number(const char *text) {
    return text && *text && !text[strspn(text, "0123456789")];
}

const char *take_value(Call *call, const char *option) {
    if (!*call->rest)
        refuse_call(call, "argument to '%s' is missing (expected 1 value)", option);
    return *call->rest++;
}

uint32_t take_number(Call *call, const char *option) {
    const char *text = take_value(call, option);
    unsigned long long number = strtoull(text, NULL, 10);
    if (!is_number(text) || number > INT32_MAX)
        refuse_call(call, "invalid number '%s' for '%s'", text, option);
    return (uint32_t)number;
}

swz_stage take_optional_stage(Call *call) {
    swz_stage stage = *call->rest ? swz_stage_from_name(*call->rest) : SWZ_STAGE_AUTO;
    call->rest += stage != SWZ_STAGE_AUTO;
    return stage;
}

swz_environment vulkan_by_name(const char *name) {
    const char *minor = after_prefix(name, "vulkan1.");
    return minor && is_among(minor, "0 1 2 3 4") ? SWZ_ENV_VULKAN_1_0 + (*minor - '0')
                                                 : SWZ_ENV_AUTO;
}

uint32_t spirv_by_name(const char *name) {
    const char *minor = name ? after_prefix(name, "1.") : NULL;
    return minor && is_among(minor, "0 1 2 3 4 5 6") ? SWZ_SPIRV_VERSION(1, *minor - '0') : 0;
}

// Limits

static size_t limit_by_name(const Call *call, const char *name, size_t length) {
    for (size_t index = 0; swz_glsl_limit(index).name; index++) {
        const char *known = swz_glsl_limit(index).name;
        if (strncmp(known, name, length) == 0 && !known[length])
            return index;
    }
    refuse_call(call, "invalid resource limit: %.*s", (int)length, name);
}

void parse_limits(const Call *call, const char *text, LimitSetter set, void *target) {
    static const char spaces[] = " \t\r\n";
    for (text += strspn(text, spaces); *text; text += strspn(text, spaces)) {
        size_t length = strcspn(text, spaces);
        size_t index = limit_by_name(call, text, length);
        char *end;
        long long value = strtoll(text + length, &end, 10);
        if (end == text + length || !strchr(spaces, *end) || value < INT32_MIN || value > INT32_MAX)
            refuse_call(call, "a whole number must follow the limit %s",
                        swz_glsl_limit(index).name);
        set(target, index, (int32_t)value);
        text = end;
    }
}

void read_limits_file(const Call *call, const char *path, LimitSetter set, void *target) {
    Buffer text = {0};
    FileIdentity identity;
    int error = read_file(path, &text, &identity);
    if (error)
        refuse_call(call, "cannot open input file: '%s': %s", path, strerror(error));
    buffer_add_string(&text, "\n");
    const char *after_mark = after_prefix(text.bytes, "\xEF\xBB\xBF");
    parse_limits(call, after_mark ? after_mark : text.bytes, set, target);
    buffer_free(&text);
}

// Outputs

void format_words(Buffer *out, Spirv module, size_t per_line, const char *indent) {
    for (size_t i = 0; i < module.count; i++) {
        char text[] = "0x00000000";
        for (unsigned digit = 0; digit < 8; digit++)
            text[9 - digit] = "0123456789abcdef"[module.words[i] >> (4 * digit) & 15];
        if (i > 0)
            buffer_add_string(out, i % per_line ? "," : ",\n");
        if (i % per_line == 0)
            buffer_add_string(out, indent);
        buffer_add_string(out, text);
    }
}

// Paths with '=' and the like are let through: make can't read them, but ninja can.
bool format_dependencies(const Call *call, Buffer *out, const char *output,
                         const char *const *inputs, size_t input_count, const swz_result *result) {
    size_t start = out->size;
    format_rule(out, output, inputs, input_count, result);
    bool is_one_line = start + strcspn(out->bytes + start, "\r\n") + 1 == out->size;
    if (!is_one_line)
        complain(call, "a depfile cannot hold a path with a line break in it");
    return is_one_line;
}

bool save_output(const Call *call, const char *path, const void *bytes, size_t size,
                 Origins origins) {
    if (!is_standard_stream(path) &&
        is_source(path, origins.inputs, origins.input_count, origins.result)) {
        complain(call, "cannot open output file: '%s': it is the shader's source", path);
        return false;
    }
    fflush(stdout);
    int error = replace_file(path, bytes, size);
    if (error)
        complain(call, "cannot open output file: '%s': %s", path, strerror(error));
    return !error;
}
