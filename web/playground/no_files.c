// snprintf draws in standard error, and with it imports from WASI, to complain of a long double.
// Nothing prints one.

#include <stddef.h>
#include <stdint.h>

// NOLINTBEGIN(bugprone-reserved-identifier,misc-unused-parameters): these are wasi-libc's.
#pragma clang diagnostic ignored "-Wunused-parameter"

size_t __stdio_write(void *file, const unsigned char *bytes, size_t size) {
    __builtin_trap();
}

int64_t __stdio_seek(void *file, int64_t offset, int whence) {
    __builtin_trap();
}

int __stdio_close(void *file) {
    __builtin_trap();
}
// NOLINTEND(bugprone-reserved-identifier,misc-unused-parameters)
