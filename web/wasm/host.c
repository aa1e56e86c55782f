// The module's one import.

#include "swizzle.h"

__attribute__((import_module("host"), import_name("include"))) int
host_include(void *user, swz_include *include);

// JavaScript can't make a C function pointer by itself.
__attribute__((export_name("include_callback"))) swz_include_fn include_callback(void) {
    return host_include;
}
