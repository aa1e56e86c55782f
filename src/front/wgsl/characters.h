// The characters beyond ASCII that WGSL gives a meaning.
#ifndef SWZ_FRONT_WGSL_CHARACTERS_H
#define SWZ_FRONT_WGSL_CHARACTERS_H

#include "base/text.h"

bool wgsl_starts_name(uint32_t code_point);
bool wgsl_continues_name(uint32_t code_point);

static inline bool wgsl_is_line_break(uint32_t code_point) {
    return (code_point >= '\n' && code_point <= '\r') || code_point == 0x85 ||
           code_point == 0x2028 || code_point == 0x2029;
}

static inline bool wgsl_is_blank(uint32_t code_point) {
    return wgsl_is_line_break(code_point) || code_point == ' ' || code_point == '\t' ||
           code_point == 0x200E || code_point == 0x200F;
}

#endif
