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

Limit find_limit(const char *name, Limit first) {
    for (uint32_t i = 0; i < LIMIT_COUNT; i++) {
        Limit limit = (first + i) % LIMIT_COUNT;
        if (strcmp(LIMIT_ROWS[limit].name, name) == 0)
            return limit;
    }
    return LIMIT_COUNT;
}
