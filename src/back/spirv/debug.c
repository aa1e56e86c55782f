// Source text and line numbers, for debuggers.

#include "back/spirv/writer.h"

Id write_string(Writer *writer, const char *text) {
    Id id = new_id(writer);
    emit_with_string(writer, SECTION_SOURCES, SpvOpString, &id, 1, text, NULL, 0);
    return id;
}

// As much of the text as one instruction can hold, in UTF-8, which comments and paths need not be.
static const char *take_piece(Writer *writer, const char **text, const char *end) {
    enum {
        MOST_BYTES = 4 * (UINT16_MAX - 8)
    };
    Text piece = text_create(writer->arena);
    while (*text < end && piece.bytes.count < MOST_BYTES) {
        uint32_t length = **text ? utf8_length(*text) : 0;
        text_append_bytes(&piece, length ? *text : "?", max_u32(length, 1));
        *text += max_u32(length, 1);
    }
    return text_string(&piece);
}

static Id file_name_id(Writer *writer, const char *name) {
    Id id = map_get(&writer->file_names, (uintptr_t)name);
    if (!id) {
        const char *rest = name;
        id = write_string(writer, take_piece(writer, &rest, name + strlen(name)));
        map_add(writer->arena, &writer->file_names, (uintptr_t)name, id);
    }
    return id;
}

void write_sources(Writer *writer) {
    // WGSL has a number, but validators as old as Debian 12's refuse a module that gives it.
    static const uint8_t languages[] = {SpvSourceLanguageUnknown, SpvSourceLanguageGLSL,
                                        SpvSourceLanguageESSL};
    const Module *module = writer->module;
    uint32_t words[3] = {languages[module->source_language], module->source_version};
    if (!writer->options.has_debug_info) {
        emit_into(writer, SECTION_SOURCES, SpvOpSource, words, 2);
        return;
    }
    writer->locator = locator_create(writer->arena, &module->sources);
    for (uint32_t i = 0; i < module->sources.files.count; i++) {
        const SourceFile *file = &module->sources.files.items[i];
        const char *text = file->text;
        const char *end = text + file->size;
        words[2] = file_name_id(writer, file->name);
        emit_with_string(writer, SECTION_SOURCES, SpvOpSource, words, 3,
                         take_piece(writer, &text, end), NULL, 0);
        while (text < end)
            emit_with_string(writer, SECTION_SOURCES, SpvOpSourceContinued, NULL, 0,
                             take_piece(writer, &text, end), NULL, 0);
    }
}

void write_line(Writer *writer) {
    if (!writer->position)
        return;
    Location location = locate(&writer->locator, writer->position);
    Id file = file_name_id(writer, location.name);
    if (file != writer->line_file || location.line != writer->line)
        emit(writer, SpvOpLine, OPERANDS(file, location.line, location.column));
    writer->line_file = file;
    writer->line = location.line;
}
