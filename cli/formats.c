#include "formats.h"

#include "files.h"

#include <string.h>

static void add_array_name(Buffer *out, const char *input) {
    const char *name = is_standard_stream(input) ? "shader" : base_name(input);
    bool starts_with_letter = is_identifier((char[]){name[0], '\0'}) && name[0] != '_';
    buffer_add_string(out, starts_with_letter ? "" : "shader_");
    for (; *name; name++)
        buffer_add(out, is_identifier_byte(*name) ? name : "_", 1);
    buffer_add_string(out, "_spv");
}

void format_header(Buffer *out, const swz_result *result, const char *name, const char *input) {
    enum {
        WORDS_PER_LINE = 8
    };
    const uint32_t *words = result->output;
    size_t count = result->output_size / sizeof *words;
    buffer_add_string(out, "/* SPIR-V, written by swizzle. Do not edit. */\n"
                           "#pragma once\n\n#include <stdint.h>\n\nstatic const uint32_t ");
    if (name)
        buffer_add_string(out, name);
    else
        add_array_name(out, input);
    buffer_print(out, "[%zu] = {", count);
    for (size_t i = 0; i < count; i++) {
        char text[] = " 0x00000000,";
        for (unsigned digit = 0; digit < 8; digit++)
            text[10 - digit] = "0123456789abcdef"[words[i] >> (4 * digit) & 15];
        buffer_add_string(out, i % WORDS_PER_LINE ? "" : "\n   ");
        buffer_add_string(out, text);
    }
    buffer_add_string(out, "\n};\n");
}

static bool add_path(Buffer *out, const char *path) {
    size_t backslashes = 0;
    for (const char *at = path; *at; at++) {
        // Backslashes are doubled only where they come before an escape.
        for (size_t i = 0; strchr(" #:", *at) && i <= backslashes; i++)
            buffer_add_string(out, "\\");
        buffer_add(out, *at == '$' ? "$$" : at, *at == '$' ? 2 : 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    return backslashes == 0 && !strpbrk(path, "\n\r\t;=|");
}

bool format_rule(Buffer *out, const char *output, const char *input, const swz_result *result) {
    bool is_sound = add_path(out, output);
    buffer_add_string(out, ":");
    for (size_t i = is_standard_stream(input); i <= result->included_file_count; i++) {
        buffer_add_string(out, " ");
        is_sound &= add_path(out, i ? result->included_files[i - 1] : input);
    }
    buffer_add_string(out, "\n");
    return is_sound;
}
