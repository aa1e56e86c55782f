// The limits of the device that a shader is checked for. The rows are in tables/limits.def.
#ifndef SWZ_FRONT_GLSL_RESOURCE_LIMITS_H
#define SWZ_FRONT_GLSL_RESOURCE_LIMITS_H

#include "base/common.h"

// How far some limits can be raised.
enum {
    MOST_FEEDBACK_BUFFERS = 16,
    LONGEST_BUILT_IN_ARRAY = 4096,
};

typedef enum Limit {
#define LIMIT(name, value, least, most) LIMIT_##name,
#include "front/glsl/tables/limits.def"
#undef LIMIT
    LIMIT_COUNT
} Limit;

typedef struct LimitInfo {
    char name[44];
    int32_t least;
    int32_t most;
} LimitInfo;

extern const LimitInfo LIMIT_ROWS[LIMIT_COUNT];
extern const int32_t DEFAULT_LIMITS[LIMIT_COUNT];

// Returns LIMIT_COUNT if there is none of this name.
// The search starts at `first`, so that a list in the table's order takes one pass.
Limit find_limit(const char *name, Limit first);

#endif
