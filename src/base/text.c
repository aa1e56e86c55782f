#include "base/text.h"

#include <stdio.h>

void text_append_bytes(Text *text, const char *bytes, size_t length) {
    VECTOR_RESERVE(text->arena, &text->bytes, length + 1);
    memcpy(text->bytes.items + text->bytes.count, bytes, length);
    text->bytes.count += (uint32_t)length;
}

void text_append(Text *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

void text_append_repeated(Text *text, char byte, size_t count) {
    VECTOR_RESERVE(text->arena, &text->bytes, count + 1);
    memset(text->bytes.items + text->bytes.count, byte, count);
    text->bytes.count += (uint32_t)count;
}

void text_format_list(Text *text, const char *pattern, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, pattern, again);
    va_end(again);
    if (length < 0)
        arena_out_of_memory(text->arena);
    VECTOR_RESERVE(text->arena, &text->bytes, (size_t)length + 1);
    vsnprintf(text->bytes.items + text->bytes.count, (size_t)length + 1, pattern, arguments);
    text->bytes.count += (uint32_t)length;
}

void text_format(Text *text, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(text, pattern, arguments);
    va_end(arguments);
}

const char *text_string(Text *text) {
    VECTOR_RESERVE(text->arena, &text->bytes, 1);
    text->bytes.items[text->bytes.count] = '\0';
    return text->bytes.items;
}

const char *format_string(Arena *arena, const char *pattern, ...) {
    Text text = text_create(arena);
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, pattern, arguments);
    va_end(arguments);
    return text_string(&text);
}

uint32_t utf8_length(const char *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80)
        return 1;
    if (lead < 0xC0 || lead > 0xF7)
        return 0;
    uint32_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t character = lead & (0x7Fu >> length);
    for (uint32_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        character = character << 6 | (text[i] & 0x3F);
    }
    bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character >= smallest[length] && character <= 0x10FFFF && !is_surrogate ? length : 0;
}

void text_append_json(Text *text, const char *string) {
    text_append(text, "\"");
    while (*string) {
        uint32_t length = utf8_length(string);
        if (length == 0)
            text_append(text, "\\ufffd");
        else if (*string == '"' || *string == '\\')
            text_format(text, "\\%c", *string);
        else if ((unsigned char)*string < 0x20)
            text_format(text, "\\u%04x", (unsigned)*string);
        else
            text_append_bytes(text, string, length);
        string += max_u32(length, 1);
    }
    text_append(text, "\"");
}

uint32_t utf8_code_point(const char *text) {
    uint32_t length = utf8_length(text);
    uint32_t code_point = (uint8_t)text[0];
    if (length <= 1)
        return length ? code_point : 0;
    code_point &= 0x7Fu >> length;
    for (uint32_t i = 1; i < length; i++)
        code_point = code_point << 6 | ((uint8_t)text[i] & 0x3Fu);
    return code_point;
}

// A code point is within a range if an odd number of boundaries lie at or below it.
bool is_within_ranges(uint32_t code_point, const uint32_t *boundaries, uint32_t count) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (boundaries[middle] <= code_point)
            low = middle + 1;
        else
            count = middle;
    }
    return low % 2;
}
