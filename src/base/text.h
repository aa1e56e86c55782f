// Text that grows in an arena.
#ifndef SWZ_BASE_TEXT_H
#define SWZ_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>

typedef struct Text {
    Arena *arena;
    VECTOR(char) bytes;
} Text;

static inline Text text_create(Arena *arena) {
    return (Text){.arena = arena};
}

void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_append(Text *text, const char *string);
void text_append_repeated(Text *text, char byte, size_t count);
// For messages and dumps, not for hot paths. Floats go through format_float, to avoid the locale.
PRINTF_LIKE(2, 3) void text_format(Text *text, const char *pattern, ...);
PRINTF_LIKE(2, 0) void text_format_list(Text *text, const char *pattern, va_list arguments);
// A JSON string, with its quotes. Bytes that are not UTF-8 become U+FFFD.
void text_append_json(Text *text, const char *string);
// The text so far, terminated.
const char *text_string(Text *text);

PRINTF_LIKE(2, 3) const char *format_string(Arena *arena, const char *pattern, ...);

// The length of the well-formed UTF-8 character at the start of terminated text, or 0.
uint32_t utf8_length(const char *text);
// Its code point, or 0.
uint32_t utf8_code_point(const char *text);
// `boundaries` ascends, and holds the first code point of each range and the one after its last.
bool is_within_ranges(uint32_t code_point, const uint32_t *boundaries, uint32_t count);

#endif
