// Memory, text and failure for the command, which simply ends if memory runs out.
#ifndef SWZ_CLI_SUPPORT_H
#define SWZ_CLI_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#ifdef __MINGW32__ // where 'printf' means Microsoft's old formats
#define CHECKS_FORMAT(pattern) \
    __attribute__((format(__MINGW_PRINTF_FORMAT, pattern, (pattern) + 1)))
#define TAKES_FORMAT(pattern) __attribute__((format(__MINGW_PRINTF_FORMAT, pattern, 0)))
#elif defined(__GNUC__)
#define CHECKS_FORMAT(pattern) __attribute__((format(printf, pattern, (pattern) + 1)))
#define TAKES_FORMAT(pattern) __attribute__((format(printf, pattern, 0)))
#else
#define CHECKS_FORMAT(pattern)
#define TAKES_FORMAT(pattern)
#endif

// Reports that the call is at fault, and exits.
CHECKS_FORMAT(1) _Noreturn void fail(const char *pattern, ...);

// Zeroed.
void *allocate(size_t count, size_t size);

// All zeros is an empty one. Once anything has been added, `bytes` is terminated.
typedef struct Buffer {
    char *bytes;
    size_t size;
    size_t capacity;
} Buffer;

void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_add(Buffer *buffer, const void *bytes, size_t size);
void buffer_add_string(Buffer *buffer, const char *string);
CHECKS_FORMAT(2) void buffer_print(Buffer *buffer, const char *pattern, ...);
void buffer_free(Buffer *buffer);
// Adds the line that `fail` would print.
CHECKS_FORMAT(2) void add_failure(Buffer *log, const char *pattern, ...);

bool is_identifier_byte(char byte);
bool is_identifier(const char *text);
// The index of `word` in a list that spaces part, or -1.
int find_word(const char *word, const char *list);

#endif
