#include "front/kage/literal.h"

#include "base/scan.h"

typedef struct KageMantissa {
    Big digits;    // without the zeros at its end
    int64_t power; // of the base
    bool has_digits;
    bool has_point;
    bool is_too_long;
    uint32_t largest_digit;
} KageMantissa;

// 16 if it is no digit.
static uint32_t kage_digit_value(char byte, bool is_hexadecimal) {
    if (is_digit(byte))
        return (uint32_t)(byte - '0');
    uint32_t letter = (uint32_t)((byte | 0x20) - 'a');
    return is_hexadecimal && letter < 6 ? letter + 10 : 16;
}

static uint32_t kage_prefixed_base(const char *text) {
    switch (text[0] == '0' ? text[1] | 0x20 : 0) {
    case 'x':
        return 16;
    case 'o':
        return 8;
    case 'b':
        return 2;
    default:
        return 0;
    }
}

// Each '_' needs a digit after it, and a digit or the prefix before it.
static bool kage_has_stray_separator(const char *text, uint32_t prefixed_base) {
    for (const char *at = text; *at; at++) {
        if (*at != '_')
            continue;
        bool follows_prefix = prefixed_base && at == text + 2;
        if (kage_digit_value(at[1], prefixed_base == 16) == 16 ||
            (kage_digit_value(at[-1], prefixed_base == 16) == 16 && !follows_prefix))
            return true;
    }
    return false;
}

static const char *kage_read_mantissa(KageMantissa *mantissa, const char *at, uint32_t base) {
    int64_t zeros = 0;
    for (;; at++) {
        uint32_t digit = kage_digit_value(*at, base == 16);
        if (*at == '.' && !mantissa->has_point)
            mantissa->has_point = true;
        else if (digit == 16 && *at != '_')
            break;
        if (digit == 16)
            continue;
        mantissa->has_digits = true;
        mantissa->largest_digit = max_u32(mantissa->largest_digit, digit);
        mantissa->power -= mantissa->has_point;
        for (zeros++; digit != 0 && zeros > 0 && !mantissa->is_too_long; zeros--) {
            big_multiply_add(&mantissa->digits, base, zeros == 1 ? digit : 0);
            mantissa->is_too_long = mantissa->digits.count > KAGE_EXACT_BITS / 32;
        }
    }
    mantissa->power += zeros;
    return at;
}

// Reads what follows an 'e' or a 'p'. Returns NULL if that has no digits.
static const char *kage_read_exponent(const char *at, int64_t *exponent) {
    bool is_negative = *at == '-';
    at += *at == '-' || *at == '+';
    if (!is_digit(*at))
        return NULL;
    int64_t size = 0;
    for (; is_digit(*at) || *at == '_'; at++) {
        if (*at != '_' && size < INT32_MAX)
            size = size * 10 + (*at - '0');
    }
    *exponent = is_negative ? -size : size;
    return at;
}

static const KageExact *kage_scale_mantissa(Arena *arena, KageMantissa *mantissa, uint32_t base,
                                            int64_t exponent) {
    if (mantissa->is_too_long)
        return NULL;
    if (base == 10)
        return kage_exact_from_digits(arena, &mantissa->digits, 10, mantissa->power + exponent);
    int64_t power = mantissa->power * lowest_bit(base) + exponent;
    if (power >= 0 || mantissa->digits.count == 0)
        return kage_exact_from_digits(arena, &mantissa->digits, 2, power);
    // The last digit may still end in bits that are zero.
    uint32_t spare = lowest_bit(mantissa->digits.limbs[0]);
    Big divisor;
    Big odd;
    big_set(&divisor, BIT(spare));
    big_divide(&odd, &mantissa->digits, &divisor);
    return kage_exact_from_digits(arena, &odd, 2, power + spare);
}

static const char *kage_suffix_fault(const char *suffix) {
    if (strcmp(suffix, "i") == 0)
        return "Kage has no imaginary numbers";
    if (suffix[1] == '\0' && strchr("fFuUlLhH", suffix[0]))
        return "Kage's numbers have no suffixes";
    return "it has letters in it, and a name cannot start with a digit";
}

NO_INLINE KageLiteral kage_read_literal(Arena *arena, const char *text) {
    uint32_t prefixed_base = kage_prefixed_base(text);
    uint32_t base = prefixed_base ? prefixed_base : 10;
    if (!prefixed_base && text[0] == '0' && !strpbrk(text, ".eEi"))
        base = 8;
    KageMantissa mantissa;
    mantissa.digits.count = 0;
    mantissa.power = 0;
    mantissa.has_digits = mantissa.has_point = mantissa.is_too_long = false;
    mantissa.largest_digit = 0;
    const char *at = kage_read_mantissa(&mantissa, prefixed_base ? text + 2 : text, base);
    int64_t exponent = 0;
    bool has_exponent = base > 8 && (*at | 0x20) == (base == 16 ? 'p' : 'e');
    if (has_exponent)
        at = kage_read_exponent(at + 1, &exponent);

    KageLiteral literal = {.is_float = mantissa.has_point || has_exponent};
    if (!mantissa.has_digits)
        literal.fault = "it has no digits after its prefix";
    else if (!at)
        literal.fault = "its exponent has no digits";
    else if (*at)
        literal.fault = kage_suffix_fault(at);
    else if (mantissa.has_point && base <= 8)
        literal.fault = "only decimal and hexadecimal numbers have a point";
    else if (mantissa.has_point && base == 16 && !has_exponent)
        literal.fault = "a hexadecimal fraction needs an exponent, such as 'p0'";
    else if (mantissa.largest_digit >= base && !prefixed_base)
        literal.fault = "a leading 0 makes it octal, which has no 8 or 9";
    else if (mantissa.largest_digit >= base)
        literal.fault = "it has a digit that its base lacks";
    else if (kage_has_stray_separator(text, prefixed_base))
        literal.fault = "'_' must stand between digits";
    else
        literal.value = kage_scale_mantissa(arena, &mantissa, base, exponent);
    return literal;
}
