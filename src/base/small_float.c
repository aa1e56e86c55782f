#include "base/small_float.h"

#include <math.h>

// The last encoding without a sign. The bit above it is the sign, if there is one.
static uint32_t last_magnitude(FloatFormat format) {
    return BIT(format.exponent_bits + format.fraction_bits) - 1;
}

static bool ends_with_nan(FloatFormat format) {
    return format.style == FLOAT_ONE_NAN || format.style == FLOAT_SCALE;
}

// What an encoding without a sign would stand for if none were a NaN.
static double regular_magnitude(uint32_t bits, FloatFormat format) {
    if (format.style == FLOAT_FIXED)
        return ldexp(bits, -format.fraction_bits);
    int bias = (1 << (format.exponent_bits - 1)) - 1;
    int biased = (int)(bits >> format.fraction_bits);
    uint32_t one = BIT(format.fraction_bits);
    if (biased == 0 && format.style != FLOAT_SCALE)
        return ldexp(bits, 1 - bias - format.fraction_bits);
    return ldexp(one + bits % one, biased - bias - format.fraction_bits);
}

// A binary search among the points halfway between neighbours.
static uint32_t nearest_magnitude(double size, FloatFormat format) {
    uint32_t bits = 0;
    for (uint32_t step = (last_magnitude(format) + 1) / 2; step; step /= 2) {
        uint32_t upper = bits + step;
        double halfway =
            (regular_magnitude(upper - 1, format) + regular_magnitude(upper, format)) / 2;
        if (size > halfway || (size == halfway && upper % 2 == 0))
            bits = upper;
    }
    return bits;
}

uint64_t small_float_encode(double value, FloatFormat format) {
    uint32_t last = last_magnitude(format);
    if (isnan(value))
        return ends_with_nan(format) ? last : 0;
    if (format.style == FLOAT_SCALE || !signbit(value))
        return nearest_magnitude(value, format);
    uint32_t size = nearest_magnitude(-value, format);
    return format.style == FLOAT_FIXED ? (0 - size) & (2 * last + 1) : last + 1 + size;
}

double small_float_decode(uint64_t bits, FloatFormat format) {
    uint32_t last = last_magnitude(format);
    uint32_t low = (uint32_t)bits & last;
    if (low == last && ends_with_nan(format))
        return NAN;
    double size = regular_magnitude(low, format);
    if (bits <= last)
        return size;
    return format.style == FLOAT_FIXED ? size - regular_magnitude(last + 1, format) : -size;
}
