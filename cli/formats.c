#include "formats.h"

#include "files.h"

#include <string.h>

void format_output_path(Buffer *out, const Command *command, const char *name) {
    static const char extensions[][6] = {"spv", "glsl", "wgsl", "hlsl", "metal"};
    const char *folder = command->output ? command->output : "";
    buffer_print(out, "%s%s%s.%s", folder,
                 *folder && !is_separator(folder[strlen(folder) - 1]) ? "/" : "", name,
                 command->format == FORMAT_HEADER ? "h" : extensions[command->options.target]);
}

static void add_array_name(Buffer *out, const char *input) {
    const char *name = is_standard_stream(input) ? "shader" : base_name(input);
    bool starts_with_letter = is_identifier((char[]){name[0], '\0'}) && name[0] != '_';
    buffer_add_string(out, starts_with_letter ? "" : "shader_");
    for (; *name; name++)
        buffer_add(out, is_identifier_byte(*name) ? name : "_", 1);
    buffer_add_string(out, "_spv");
}

void format_header(Buffer *out, const uint32_t *words, size_t size, const char *name,
                   const char *input) {
    enum {
        WORDS_PER_LINE = 8
    };
    size_t count = size / sizeof *words;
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
    buffer_add(out, path, drive_length(path));
    for (const char *at = path + drive_length(path); *at; at++) {
        // Backslashes are doubled only where they come before an escape.
        for (size_t i = 0; strchr(" #:", *at) && i <= backslashes; i++)
            buffer_add_string(out, "\\");
        buffer_add(out, *at == '$' ? "$$" : at, *at == '$' ? 2 : 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    return backslashes == 0 && !strpbrk(path, "\n\r\t;=|");
}

bool format_rule(Buffer *out, const char *output, const char *const *inputs, size_t input_count,
                 const swz_result *result) {
    bool is_sound = add_path(out, output);
    buffer_add_string(out, ":");
    for (size_t i = 0; i < input_count + result->included_file_count; i++) {
        if (i < input_count && is_standard_stream(inputs[i]))
            continue;
        buffer_add_string(out, " ");
        is_sound &=
            add_path(out, i < input_count ? inputs[i] : result->included_files[i - input_count]);
    }
    buffer_add_string(out, "\n");
    return is_sound;
}
