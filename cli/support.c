#include "support.h"

#include "command.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_FAILURE = 8 << 10
};

// One line, without a byte that could command a terminal. It needs no memory, which may be gone.
TAKES_FORMAT(2)
static void format_failure(char line[LONGEST_FAILURE], const char *pattern, va_list arguments) {
    static const char start[] = "swizzle: error: ";
    memcpy(line, start, sizeof start);
    vsnprintf(line + strlen(start), LONGEST_FAILURE - sizeof start, pattern, arguments);
    for (; *line; line++) {
        bool is_wide_control = line[0] == '\xC2' && (line[1] & 0xE0) == 0x80;
        if (is_wide_control)
            *line++ = '?';
        if (is_wide_control || iscntrl((unsigned char)*line))
            *line = '?';
    }
    memcpy(line, "\n", 2);
}

_Noreturn void fail(const char *pattern, ...) {
    char line[LONGEST_FAILURE];
    va_list arguments;
    va_start(arguments, pattern);
    format_failure(line, pattern, arguments);
    va_end(arguments);
    fputs(line, stderr);
    _Exit(EXIT_CALL_AT_FAULT);
}

void add_failure(Buffer *log, const char *pattern, ...) {
    char line[LONGEST_FAILURE];
    va_list arguments;
    va_start(arguments, pattern);
    format_failure(line, pattern, arguments);
    va_end(arguments);
    buffer_add_string(log, line);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        fail("out of memory");
    return memory;
}

void buffer_reserve(Buffer *buffer, size_t extra) {
    if (extra < buffer->capacity - buffer->size)
        return;
    buffer->capacity = buffer->size * 2 + extra + 1;
    buffer->bytes = realloc(buffer->bytes, buffer->capacity);
    if (!buffer->bytes)
        fail("out of memory");
}

void buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    buffer_reserve(buffer, size);
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void buffer_add_string(Buffer *buffer, const char *string) {
    buffer_add(buffer, string, strlen(string));
}

void buffer_print(Buffer *buffer, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    int length = vsnprintf(NULL, 0, pattern, arguments);
    va_end(arguments);
    if (length < 0)
        fail("out of memory");
    buffer_reserve(buffer, (size_t)length);
    va_start(arguments, pattern);
    vsnprintf(buffer->bytes + buffer->size, (size_t)length + 1, pattern, arguments);
    va_end(arguments);
    buffer->size += (size_t)length;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

bool is_identifier_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

bool is_identifier(const char *text) {
    const char *end = text;
    while (is_identifier_byte(*end))
        end++;
    return end > text && !*end && !isdigit((unsigned char)*text);
}

int find_word(const char *word, const char *list) {
    for (int index = 0; *list; index++) {
        size_t length = strcspn(list, " ");
        if (strncmp(word, list, length) == 0 && !word[length])
            return index;
        list += length + (list[length] == ' ');
    }
    return -1;
}
