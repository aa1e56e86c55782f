#include "base/number.h"

#include "base/scan.h"
#include "base/small_float.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t double_bits(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static double double_from_bits(uint64_t bits) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

// The encoding, without a sign, that is nearest to `significand` * 2^`exponent`. The significand
// has its top bit set, and its lowest bit stands for anything nonzero that lies below it.
static uint64_t round_to_format(uint64_t significand, int exponent, FloatFormat format) {
    int largest = (1 << format.exponent_bits) - 1;
    int biased = exponent + 63 + largest / 2;
    if (biased >= largest)
        return (uint64_t)largest << format.fraction_bits;
    int dropped = 63 - format.fraction_bits + (biased < 1 ? 1 - biased : 0);
    if (dropped > 64)
        return 0;
    uint64_t kept = dropped == 64 ? 0 : significand >> dropped;
    uint64_t rest = significand << (64 - dropped);
    if (rest > BIT64(63) || (rest == BIT64(63) && (kept & 1)))
        kept++;
    // The implicit bit of `kept`, and any carry out of it, count towards the exponent.
    return kept + ((uint64_t)(biased < 1 ? 0 : biased - 1) << format.fraction_bits);
}

uint64_t float_encode(double value, FloatFormat format) {
    uint64_t bits = double_bits(value);
    if (format.fraction_bits == 52)
        return bits;
    if (UNLIKELY(format.style))
        return small_float_encode(value, format);
    uint64_t sign = bits >> 63 << (format.exponent_bits + format.fraction_bits);
    int biased = (int)(bits >> 52 & 0x7FF);
    if (biased == 0)
        return sign;
    uint64_t quiet = isnan(value) ? BIT64(format.fraction_bits - 1) : 0;
    return sign | quiet | round_to_format(bits << 11 | BIT64(63), biased - 1023 - 63, format);
}

double float_decode(uint64_t bits, FloatFormat format) {
    if (format.fraction_bits == 52)
        return double_from_bits(bits);
    if (UNLIKELY(format.style))
        return small_float_decode(bits, format);
    int largest = (1 << format.exponent_bits) - 1;
    int biased = (int)(bits >> format.fraction_bits) & largest;
    uint64_t fraction = bits & (BIT64(format.fraction_bits) - 1);
    uint64_t sign = bits >> (format.exponent_bits + format.fraction_bits) << 63;
    if (biased == 0) {
        double tiny = ldexp((double)fraction, 1 - largest / 2 - format.fraction_bits);
        return sign ? -tiny : tiny;
    }
    uint64_t wide = (uint64_t)(biased == largest ? 0x7FF : biased - largest / 2 + 1023);
    return double_from_bits(sign | wide << 52 | fraction << (52 - format.fraction_bits));
}

bool parse_digits(const char **text, uint32_t base, uint64_t *value) {
    bool fits = true;
    uint64_t total = 0;
    for (;; ++*text) {
        char byte = **text;
        uint32_t digit = base;
        if (is_digit(byte))
            digit = (uint32_t)(byte - '0');
        else if (is_letter(byte))
            digit = (uint32_t)((byte | 0x20) - 'a' + 10);
        if (digit >= base)
            break;
        if (total >> 59 && total > (UINT64_MAX - digit) / base)
            fits = false;
        total = total * base + digit;
    }
    *value = total;
    return fits;
}

// No double needs more than 768 digits to be rounded rightly, and beyond 10^+-400 all is infinity
// or zero. So 10^1200, shifted by a little, is the largest number that the slow path meets.
enum {
    MOST_DIGITS = 780,
    LARGEST_MAGNITUDE = 400
};

// What round_to_format takes.
typedef struct Quotient {
    uint64_t significand;
    int exponent;
} Quotient;

// Uses up both numbers.
static Quotient long_division(Big *numerator, Big *denominator) {
    int exponent = big_bit_length(numerator) - big_bit_length(denominator);
    big_shift_left(exponent > 0 ? denominator : numerator, abs(exponent));

    uint64_t quotient = 0;
    for (exponent++; quotient < BIT64(63); exponent--) {
        bool goes_in = !big_is_less(numerator, denominator);
        if (goes_in)
            big_subtract(numerator, denominator);
        quotient = quotient << 1 | goes_in;
        big_shift_left(numerator, 1);
    }
    return (Quotient){quotient | (numerator->count > 0), exponent};
}

uint32_t float32_from_ratio(Big *numerator, Big *denominator) {
    if (numerator->count == 0)
        return 0;
    if (big_bit_length(numerator) <= 53 && big_bit_length(denominator) <= 53) {
        // A second rounding goes wrong only from halfway between two floats.
        double quotient = (double)big_low_bits(numerator) / (double)big_low_bits(denominator);
        if (double_bits(quotient) << (12 + FLOAT_FORMAT_32.fraction_bits) != BIT64(63))
            return (uint32_t)float_encode(quotient, FLOAT_FORMAT_32);
    }
    Quotient exact = long_division(numerator, denominator);
    return (uint32_t)round_to_format(exact.significand, exact.exponent, FLOAT_FORMAT_32);
}

// The double nearest to `numerator` * 10^`power`, or the odd one of the two around it.
// `is_inexact` adds a trifle to the numerator.
NO_INLINE static double scale_exactly(Big *numerator, int power, bool is_inexact, bool to_odd) {
    Big denominator = {1, {1}};
    for (int i = 0; i < abs(power); i++)
        big_multiply_add(power > 0 ? numerator : &denominator, 10, 0);
    Quotient exact = long_division(numerator, &denominator);
    uint64_t significand = exact.significand | is_inexact;
    uint64_t last_kept = BIT64(63 - FLOAT_FORMAT_64.fraction_bits);
    if (to_odd && significand % last_kept)
        significand = (significand - significand % last_kept) | last_kept;
    return double_from_bits(round_to_format(significand, exact.exponent, FLOAT_FORMAT_64));
}

int64_t parse_exponent(const char **text, char letter) {
    const char *at = *text;
    if ((*at | 0x20) != letter)
        return 0;
    bool is_negative = at[1] == '-';
    at += at[1] == '-' || at[1] == '+' ? 2 : 1;
    if (!is_digit(*at))
        return 0;
    uint64_t size;
    if (!parse_digits(&at, 10, &size) || size > INT32_MAX)
        size = INT32_MAX;
    *text = at;
    return is_negative ? -(int64_t)size : (int64_t)size;
}

static double read_decimal_rounded(const char **text, bool to_odd) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    Big digits;
    digits.count = 0;
    int digit_count = 0;
    int64_t power = 0;
    bool after_point = false;
    bool is_inexact = false;
    for (; is_digit(**text) || (**text == '.' && !after_point); ++*text) {
        if (**text == '.') {
            after_point = true;
        } else if (digit_count < MOST_DIGITS) {
            big_multiply_add(&digits, 10, (uint32_t)(**text - '0'));
            digit_count += digits.count > 0;
            power -= after_point;
        } else {
            is_inexact |= **text != '0';
            power += !after_point;
        }
    }
    power += parse_exponent(text, 'e');

    if (digits.count == 0 || power + digit_count < -LARGEST_MAGNITUDE)
        return 0;
    if (power + digit_count > LARGEST_MAGNITUDE)
        return INFINITY;
    if (digit_count > 15 || power < -22 || power > 22 || to_odd)
        return scale_exactly(&digits, (int)power, is_inexact, to_odd);
    // Both factors are exact, so one operation rounds rightly.
    double whole = (double)big_low_bits(&digits);
    return power < 0 ? whole / powers[-power] : whole * powers[power];
}

double parse_decimal(const char **text) {
    return read_decimal_rounded(text, false);
}

// A second rounding goes wrong only from halfway between two values of the format, and such a
// double ends in many zeros. Rounding to odd keeps the side on which the decimal lies.
uint64_t decimal_encode(const char *text, double nearest, FloatFormat format) {
    uint64_t bits = float_encode(nearest, format);
    if (double_bits(nearest) << (13 + FLOAT_FORMAT_32.fraction_bits) != 0 ||
        float_decode(bits, format) == nearest)
        return bits;
    return float_encode(read_decimal_rounded(&text, true), format);
}

// Fills `digits` with the shortest run that identifies the value, and returns the power of ten of
// its first digit.
static int shortest_digits(double value, FloatFormat format, char digits[20]) {
    for (int precision = 0;; precision++) {
        char printed[64];
        snprintf(printed, sizeof printed, "%.*e", precision, value);
        // The point is the locale's, so only the digits and the exponent are taken.
        const char *exponent_text = strrchr(printed, 'e');
        int exponent = (int)parse_exponent(&exponent_text, 'e');
        int count = 0;
        for (const char *at = printed; count <= precision; at++) {
            if (is_digit(*at))
                digits[count++] = *at;
        }
        digits[count] = '\0';

        snprintf(printed, sizeof printed, "%se%d", digits, exponent - precision);
        const char *cursor = printed;
        if (precision == 16 ||
            float_encode(parse_decimal(&cursor), format) == float_encode(value, format))
            return exponent;
    }
}

void format_float(Text *out, double value, FloatFormat format) {
    if (signbit(value) && !isnan(value))
        text_append(out, "-");
    if (!isfinite(value)) {
        text_append(out, isnan(value) ? "nan" : "inf");
        return;
    }
    char digits[20];
    int exponent = shortest_digits(fabs(value), format, digits);
    int count = (int)strlen(digits);
    if (exponent < -5 || exponent > 15) {
        text_format(out, "%c%s%se%d", digits[0], count > 1 ? "." : "", digits + 1, exponent);
    } else if (exponent < 0) {
        text_append(out, "0.");
        text_append_repeated(out, '0', (size_t)(-exponent - 1));
        text_append(out, digits);
    } else if (exponent + 1 < count) {
        text_format(out, "%.*s.%s", exponent + 1, digits, digits + exponent + 1);
    } else {
        text_append(out, digits);
        text_append_repeated(out, '0', (size_t)(exponent + 1 - count));
        text_append(out, ".0");
    }
}
