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
    size_t length = strlen(name);
    for (uint32_t i = 0; i < LIMIT_COUNT && length < sizeof LIMIT_ROWS->name; i++) {
        Limit limit = first + i < LIMIT_COUNT ? first + i : first + i - LIMIT_COUNT;
        const char *known = LIMIT_ROWS[limit].name;
        // Most differ in length, which is quicker to see.
        if (!known[length] && length && known[length - 1] && strcmp(known, name) == 0)
            return limit;
    }
    return LIMIT_COUNT;
}
