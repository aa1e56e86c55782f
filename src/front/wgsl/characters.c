#include "front/wgsl/characters.h"

#include "base/text.h"
#include "front/wgsl/generated/characters.inc"

uint32_t wgsl_code_point(const char *text) {
    uint32_t length = utf8_length(text);
    uint32_t code_point = (uint8_t)text[0];
    if (length <= 1)
        return length ? code_point : 0;
    code_point &= 0x7Fu >> length;
    for (uint32_t i = 1; i < length; i++)
        code_point = code_point << 6 | ((uint8_t)text[i] & 0x3Fu);
    return code_point;
}

// A code point is within a range if an odd number of boundaries lie at or below it.
static bool is_within_ranges(uint32_t code_point, const uint32_t *boundaries, uint32_t count) {
    uint32_t low = 0;
    while (low < count) {
        uint32_t middle = low + (count - low) / 2;
        if (boundaries[middle] <= code_point)
            low = middle + 1;
        else
            count = middle;
    }
    return low % 2;
}

bool wgsl_starts_name(uint32_t code_point) {
    return is_within_ranges(code_point, NAME_STARTS, COUNT_OF(NAME_STARTS));
}

bool wgsl_continues_name(uint32_t code_point) {
    return is_within_ranges(code_point, NAME_CONTINUATIONS, COUNT_OF(NAME_CONTINUATIONS));
}
