#include "front/wgsl/literal.h"

#include "base/scan.h"
#include "ir/constants.h"

#include <math.h>

static WgslLiteral faulty_literal(const char *fault) {
    return (WgslLiteral){ABSTRACT_INT, 0, fault};
}

static WgslLiteral read_wgsl_integer(const char *digits, uint32_t base) {
    const char *suffix = digits;
    uint64_t value;
    bool fits = parse_digits(&suffix, base, &value);
    if (suffix == digits)
        return faulty_literal("has no digits");
    if (*suffix && (suffix[1] || (*suffix != 'i' && *suffix != 'u')))
        return faulty_literal("has an unknown suffix; an integer may end in 'i' or 'u'");
    Scalar scalar = !*suffix ? ABSTRACT_INT : *suffix == 'i' ? SCALAR_I32 : SCALAR_U32;
    if (!fits || value >> (scalar_bits(scalar) - is_signed(scalar)))
        return faulty_literal("is too large for its type");
    return (WgslLiteral){scalar, value, NULL};
}

static WgslLiteral finish_wgsl_float(double value, const char *suffix, bool must_be_exact) {
    if ((*suffix | 0x20) == 'e' || (*suffix | 0x20) == 'p')
        return faulty_literal("lacks its exponent");
    if (*suffix && (suffix[1] || (*suffix != 'f' && *suffix != 'h')))
        return faulty_literal("has an unknown suffix; a float may end in 'f' or 'h'");
    Scalar scalar = !*suffix ? ABSTRACT_FLOAT : *suffix == 'f' ? SCALAR_F32 : SCALAR_F16;
    uint64_t bits = bits_from_number(scalar, value);
    if (value > largest_float(scalar))
        return faulty_literal("is too large for its type");
    if (must_be_exact && number_from_bits(scalar, bits) != value)
        return faulty_literal("cannot be held exactly by its type");
    return (WgslLiteral){scalar, bits, NULL};
}

// A hexadecimal significand, as `bits` * 2^`exponent`.
typedef struct Significand {
    uint64_t bits; // the lowest also stands for any digits that did not fit
    int64_t exponent;
    bool has_digits;
} Significand;

static Significand read_hexadecimal_significand(const char **text) {
    Significand significand = {0};
    for (bool is_fraction = false;; ++*text) {
        char digit[2] = {**text};
        const char *after = digit;
        uint64_t value;
        parse_digits(&after, 16, &value);
        if (**text == '.' && !is_fraction) {
            is_fraction = true;
        } else if (after == digit) {
            return significand;
        } else if (significand.bits >> 60) {
            significand.bits |= value != 0;
            significand.exponent += is_fraction ? 0 : 4;
        } else {
            significand.bits = significand.bits << 4 | value;
            significand.exponent -= is_fraction ? 4 : 0;
            significand.has_digits = true;
        }
    }
}

static WgslLiteral read_hexadecimal_float(const char *text) {
    enum {
        BEYOND_ANY_EXPONENT = 4096
    };
    Significand significand = read_hexadecimal_significand(&text);
    if (!significand.has_digits)
        return faulty_literal("has no digits");
    if (*text == 'h')
        return faulty_literal("needs an exponent before its suffix");
    int64_t exponent = significand.exponent + parse_exponent(&text, 'p');
    double bounded = fmax(fmin((double)exponent, BEYOND_ANY_EXPONENT), -BEYOND_ANY_EXPONENT);
    double value = ldexp((double)significand.bits, (int)bounded);
    bool has_suffix = *text == 'f' || *text == 'h';
    bool is_lost =
        significand.bits &&
        (value == 0 || highest_bit(significand.bits) - lowest_bit(significand.bits) > 52);
    if (has_suffix && is_lost)
        return faulty_literal("cannot be held exactly by its type");
    return finish_wgsl_float(value, text, has_suffix);
}

WgslLiteral wgsl_read_literal(const char *text) {
    if (text[0] == '0' && (text[1] | 0x20) == 'x')
        return strpbrk(text, ".pP") ? read_hexadecimal_float(text + 2)
                                    : read_wgsl_integer(text + 2, 16);
    const char *rest = text;
    while (is_digit(*rest))
        rest++;
    bool has_point_or_exponent = *rest == '.' || (*rest | 0x20) == 'e';
    if (text[0] == '0' && is_digit(text[1]) && !has_point_or_exponent)
        return faulty_literal("starts with a needless 0; WGSL has no octal numbers");
    if (!has_point_or_exponent && *rest != 'f' && *rest != 'h')
        return read_wgsl_integer(text, 10);
    double value = parse_decimal(&text);
    return finish_wgsl_float(value, text, false);
}
