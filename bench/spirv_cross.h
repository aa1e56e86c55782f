// SPIRV-Cross, which takes libshaderc's output on to MSL.
#ifndef SWZ_BENCH_SPIRV_CROSS_H
#define SWZ_BENCH_SPIRV_CROSS_H

#include <stdbool.h>
#include <stddef.h>

// Returns false if it refuses the module.
bool spirv_cross_write_msl(const void *spirv, size_t size);

#endif
