// What a back end made of a module's interface. Each fills this in, and reflection reads it.
#ifndef SWZ_BACK_OUTPUT_MAP_H
#define SWZ_BACK_OUTPUT_MAP_H

#include "ir/ir.h"

// Each array has the names in the output of one of the module's tables, and NULL for whatever was
// left out. What was written without a name has "".
typedef struct OutputMap {
    const char **entry_points;
    const char **globals;
    const char **constants; // only specialization constants are named
    // By a type's place in Module.types. If these are NULL, all keep the source's names.
    const char **structs;
    const char ***members;
    const char **blocks; // for each global, the name of its block or NULL. It may be NULL itself
} OutputMap;

static inline OutputMap output_map_create(Arena *arena, const Module *module) {
    return (OutputMap){NEW_ARRAY(arena, const char *, module->entry_points.count),
                       NEW_ARRAY(arena, const char *, module->globals.count),
                       NEW_ARRAY(arena, const char *, module->constants.count),
                       NULL,
                       NULL,
                       NULL};
}

#endif
