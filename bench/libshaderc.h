// libshaderc, loaded at run time, so that any build of it can be the peer.
#ifndef SWZ_BENCH_LIBSHADERC_H
#define SWZ_BENCH_LIBSHADERC_H

#include "cases.h"

// Exits if the library can't be loaded.
void libshaderc_load(const char *path);
// Sets the options for a case, which stay until the next call.
void libshaderc_prepare(const Case *shader);
// Passes the SPIR-V to `then`, unless that is NULL. Returns whether both succeed.
bool libshaderc_compile(const Case *shader, bool (*then)(const void *spirv, size_t size));

#endif
