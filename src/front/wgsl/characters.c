#include "front/wgsl/characters.h"

#include "front/wgsl/generated/characters.inc"

bool wgsl_starts_name(uint32_t code_point) {
    return is_within_ranges(code_point, NAME_STARTS, COUNT_OF(NAME_STARTS));
}

bool wgsl_continues_name(uint32_t code_point) {
    return is_within_ranges(code_point, NAME_CONTINUATIONS, COUNT_OF(NAME_CONTINUATIONS));
}
