#include "front/glsl/resource_limits.h"

const LimitInfo LIMIT_ROWS[LIMIT_COUNT] = {
#define LIMIT(name, value, least, most) {#name, least, most},
#include "front/glsl/tables/limits.def"
#undef LIMIT
};

const int32_t DEFAULT_LIMITS[LIMIT_COUNT] = {
#define LIMIT(name, value, least, most) value,
#include "front/glsl/tables/limits.def"
#undef LIMIT
};

Limit find_limit(const char *name) {
    Limit limit = 0;
    while (limit < LIMIT_COUNT && strcmp(LIMIT_ROWS[limit].name, name) != 0)
        limit++;
    return limit;
}
