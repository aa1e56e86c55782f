// The module's one import, and stand-ins for those that libc would add.

#include "swizzle.h"

__attribute__((import_module("host"), import_name("include"))) int
host_include(void *user, swz_include *include);

// JavaScript can't make a C function pointer by itself.
__attribute__((export_name("include_callback"))) swz_include_fn include_callback(void) {
    return host_include;
}

// snprintf draws in standard error, to complain of a long double. The library prints none.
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
