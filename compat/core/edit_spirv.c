#include "spirv.h"

#include <string.h>

// In GLSL.std.450.
enum {
    STANDARD_FLOAT_MIN = 37,
    STANDARD_FLOAT_MAX = 40,
    STANDARD_FLOAT_CLAMP = 43,
    STANDARD_NUMBER_MIN = 79,
    STANDARD_NUMBER_MAX = 80,
    STANDARD_NUMBER_CLAMP = 81,
};

static void add_words(Growing *out, const uint32_t *words, size_t count) {
    grow(out, words, count * sizeof *words);
}

static uint32_t words_in_string(const char *string) {
    return (uint32_t)(strlen(string) / sizeof(uint32_t) + 1);
}

// OpEntryPoint has a model, a function, a name and an interface.
static void add_renamed_entry_point(Growing *out, const uint32_t *entry, const char *name) {
    uint32_t spelt[LONGEST_ENTRY_NAME / sizeof(uint32_t) + 1] = {0};
    memcpy(spelt, name, strlen(name) + 1);
    const uint32_t *interface = entry + 3 + words_in_string((const char *)(entry + 3));
    uint32_t interface_length = (uint32_t)(entry + length_of(entry) - interface);
    uint32_t length = 3 + words_in_string(name) + interface_length;
    out->has_failed |= length > UINT16_MAX;
    add_words(out, (uint32_t[]){length << 16 | OPCODE_ENTRY_POINT, entry[1], entry[2]}, 3);
    add_words(out, spelt, words_in_string(name));
    add_words(out, interface, interface_length);
}

static void clamp_nan(uint32_t *words, size_t count) {
    uint32_t standard_set = 0;
    for (uint32_t *at = words + SPIRV_HEADER_WORDS; at < words + count; at += length_of(at)) {
        if (opcode_of(at) == OPCODE_IMPORT && strcmp((char *)(at + 2), "GLSL.std.450") == 0)
            standard_set = at[1];
        if (opcode_of(at) != OPCODE_EXTENDED || at[3] != standard_set)
            continue;
        if (at[4] == STANDARD_FLOAT_MIN)
            at[4] = STANDARD_NUMBER_MIN;
        else if (at[4] == STANDARD_FLOAT_MAX)
            at[4] = STANDARD_NUMBER_MAX;
        else if (at[4] == STANDARD_FLOAT_CLAMP)
            at[4] = STANDARD_NUMBER_CLAMP;
    }
}

static bool is_name(uint32_t opcode) {
    return opcode == OPCODE_SOURCE || opcode == OPCODE_NAME || opcode == OPCODE_MEMBER_NAME;
}

Spirv edit_spirv(Spirv module, SpirvEdits edits, Growing *storage) {
    if (!edits.strips_names && !edits.clamps_nan && !edits.entry_name)
        return module;
    const uint32_t *uncopied = module.words;
    const uint32_t *at = module.words + SPIRV_HEADER_WORDS;
    for (; opcode_of(at) != OPCODE_FUNCTION; at += length_of(at)) {
        bool is_renamed = edits.entry_name && opcode_of(at) == OPCODE_ENTRY_POINT;
        if (!is_renamed && !(edits.strips_names && is_name(opcode_of(at))))
            continue;
        add_words(storage, uncopied, (size_t)(at - uncopied));
        uncopied = at + length_of(at);
        if (is_renamed)
            add_renamed_entry_point(storage, at, edits.entry_name);
    }
    add_words(storage, uncopied, (size_t)(module.words + module.count - uncopied));
    if (storage->has_failed)
        return module;

    uint32_t *words = (uint32_t *)storage->bytes;
    size_t count = storage->size / sizeof *words;
    if (edits.clamps_nan)
        clamp_nan(words, count);
    return (Spirv){words, count};
}
