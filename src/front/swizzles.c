#include "front/swizzles.h"

// For each letter: its set, counted from 1, in the high four bits, and its component in the low.
static const uint8_t SWIZZLE_LETTERS[128] = {
    ['x'] = 0x10, ['y'] = 0x11, ['z'] = 0x12, ['w'] = 0x13, ['r'] = 0x20, ['g'] = 0x21,
    ['b'] = 0x22, ['a'] = 0x23, ['s'] = 0x30, ['t'] = 0x31, ['p'] = 0x32, ['q'] = 0x33};

static ALWAYS_INLINE uint32_t meaning_of_letter(char letter, bool has_p) {
    return letter & 0x80 || (letter == 'p' && !has_p) ? 0 : SWIZZLE_LETTERS[letter & 0x7F];
}

uint32_t read_swizzle(const char *text, uint32_t rows, bool has_p, uint32_t *swizzle) {
    uint32_t first = meaning_of_letter(text[0], has_p) & 0xF0;
    uint32_t count = 0;
    for (*swizzle = 0; first && count < 4; count++) {
        uint32_t component = meaning_of_letter(text[count], has_p) - first;
        if (component >= rows)
            break;
        *swizzle |= component << (2 * count);
    }
    return count;
}

void report_swizzle(Diagnostics *diagnostics, const FaultySwizzle *faulty) {
    const char *text = faulty->text;
    const char *third_set = faulty->has_p ? "stpq" : "stq";
    uint32_t swizzle;
    char wrong = text[read_swizzle(text, faulty->rows, faulty->has_p, &swizzle)];
    uint32_t meaning = meaning_of_letter(wrong, faulty->has_p);
    uint32_t set = meaning >> 4;
    if (!meaning) {
        report_error(diagnostics, faulty->span, CODE_SWIZZLE, "'%s' has no member '%s'",
                     faulty->type_name, text);
        if (faulty->names_function)
            report_help(diagnostics, "it is a function: write '%s(v)'", text);
        else
            report_help(diagnostics, "its components are named by 'xyzw', 'rgba' or '%s'",
                        third_set);
    } else if (set != meaning_of_letter(text[0], faulty->has_p) >> 4) {
        report_error(diagnostics, faulty->span, CODE_SWIZZLE,
                     "'%s' mixes the names 'xyzw', 'rgba' and '%s'", text, third_set);
    } else if ((meaning & 3) >= faulty->rows) {
        report_error(diagnostics, faulty->span, CODE_SWIZZLE, "'%s' has no component '%c'",
                     faulty->type_name, wrong);
        report_help(diagnostics, "it has only '%.*s'", (int)faulty->rows,
                    set == 2                    ? "rgba"
                    : set == 3 && faulty->has_p ? third_set
                                                : "xyzw");
    } else {
        report_error(diagnostics, faulty->span, CODE_SWIZZLE,
                     "a swizzle picks at most four components");
    }
}
