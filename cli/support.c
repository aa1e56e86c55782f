#include "support.h"

#include "command.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void fail(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    fputs("swizzle: error: ", stderr);
    vfprintf(stderr, pattern, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    _Exit(EXIT_CALL_AT_FAULT);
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
