// iconv would do this, but Windows lacks it, and so does a statically linked glibc.

#include "encoding.h"

#include <stdint.h>
#include <string.h>

enum {
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
    REPLACEMENT_CHARACTER = 0xFFFD
};

static void add_character(Buffer *out, uint32_t character) {
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    unsigned char bytes[4];
    for (size_t i = length; i-- > 1; character >>= 6)
        bytes[i] = 0x80 | (character & 0x3F);
    bytes[0] = (unsigned char)(leads[length] | character);
    buffer_add(out, bytes, length);
}

// The 16 bits at an offset, or 0 past the end.
static uint32_t unit_at(const Buffer *text, size_t offset) {
    if (offset + 2 > text->size)
        return 0;
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    bool is_big_endian = bytes[0] == 0xFE;
    return (uint32_t)bytes[offset + !is_big_endian] << 8 | bytes[offset + is_big_endian];
}

void convert_to_utf8(Buffer *text) {
    if (text->size < 2 ||
        (memcmp(text->bytes, "\xFF\xFE", 2) != 0 && memcmp(text->bytes, "\xFE\xFF", 2) != 0))
        return;
    if (text->size >= 4 && unit_at(text, 2) == 0) // UTF-32, which the library refuses by name
        return;
    Buffer converted = {0};
    buffer_reserve(&converted, text->size / 2);
    size_t offset = 2;
    for (; offset + 2 <= text->size; offset += 2) {
        uint32_t character = unit_at(text, offset);
        uint32_t half = character & SURROGATE_MASK;
        uint32_t next = unit_at(text, offset + 2);
        if (half == HIGH_SURROGATE && (next & SURROGATE_MASK) == LOW_SURROGATE) {
            character = 0x10000 + ((character - HIGH_SURROGATE) << 10) + (next - LOW_SURROGATE);
            offset += 2;
        } else if (half == HIGH_SURROGATE || half == LOW_SURROGATE) {
            character = REPLACEMENT_CHARACTER;
        }
        add_character(&converted, character);
    }
    if (offset < text->size && text->bytes[offset])
        add_character(&converted, REPLACEMENT_CHARACTER);
    buffer_free(text);
    *text = converted;
}
