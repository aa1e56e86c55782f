// Describes the interface of a back end's output, in the structs of swizzle.h and as JSON.
#ifndef SWZ_BACK_REFLECT_REFLECT_H
#define SWZ_BACK_REFLECT_REFLECT_H

#include "back/output_map.h"
#include "swizzle.h"

// Where a reflection lies. It is built twice: in the arena, which gives its size, and then in
// `memory` of that size, where it points to nothing outside.
typedef struct ReflectionSpace {
    Arena *arena;
    char *memory; // or NULL
    size_t size;  // so far
} ReflectionSpace;

// `module` is the one that was written. The caller fills in what it says of the source
// and the target.
swz_reflection *reflect_module(ReflectionSpace *space, const Module *module, const OutputMap *map);

// Returns false if the global is no resource.
bool find_resource_kind(const Global *global, swz_resource_kind *kind);

void print_reflection(Text *out, const swz_reflection *reflection);

#endif
