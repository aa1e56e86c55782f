#include "base/elementary.h"

#include "base/common.h"

#include <math.h>

// A number of twice the precision. `high` is the double nearest to the sum of the two.
typedef struct Wide {
    double high;
    double low;
} Wide;

static const Wide WIDE_HALF_PI = {0x1.921fb54442d18p+0, 0x1.1a62633145c07p-54};
static const Wide WIDE_LN_2 = {0x1.62e42fefa39efp-1, 0x1.abc9e3b39803fp-56};

// Below this, the nearest double to x + x^3 / 3 is x.
static const double NEGLIGIBLE_CUBE = 0x1p-27;
// From this on, x + 1 / x is x, even as a Wide.
static const double NEGLIGIBLE_INVERSE = 0x1p60;

// Arithmetic, on finite numbers that are far from overflowing

static Wide widened(double x) {
    return (Wide){x, 0};
}

static Wide exact_sum(double x, double y) {
    double sum = x + y;
    double share_of_y = sum - x;
    return (Wide){sum, (x - (sum - share_of_y)) + (y - share_of_y)};
}

// Rounds to 26 bits, so that products of the halves are exact.
static double upper_half_of(double x) {
    uint64_t bits;
    memcpy(&bits, &x, sizeof bits);
    bits = (bits + BIT64(26)) & ~(BIT64(27) - 1);
    memcpy(&x, &bits, sizeof bits);
    return x;
}

static Wide wide_plus(Wide x, Wide y) {
    Wide sum = exact_sum(x.high, y.high);
    return exact_sum(sum.high, sum.low + (x.low + y.low));
}

static Wide wide_offset(Wide x, double offset) {
    return wide_plus(x, widened(offset));
}

// `factor` is a power of two, or the negative of one.
static Wide wide_scaled(Wide x, double factor) {
    return (Wide){x.high * factor, x.low * factor};
}

static Wide wide_minus(Wide x, Wide y) {
    return wide_plus(x, wide_scaled(y, -1));
}

static Wide wide_times(Wide x, Wide y) {
    double x_upper = upper_half_of(x.high);
    double y_upper = upper_half_of(y.high);
    double x_lower = x.high - x_upper;
    double y_lower = y.high - y_upper;
    double product = x.high * y.high;
    double error =
        x_upper * y_upper - product + x_upper * y_lower + x_lower * y_upper + x_lower * y_lower;
    return exact_sum(product, error + (x.high * y.low + x.low * y.high));
}

static Wide wide_over(Wide x, Wide y) {
    double quotient = x.high / y.high;
    return exact_sum(quotient, wide_minus(x, wide_times(y, widened(quotient))).high / y.high);
}

static Wide wide_root(Wide x) {
    Wide root = widened(sqrt(x.high));
    if (root.high == 0)
        return root;
    return exact_sum(root.high, wide_minus(x, wide_times(root, root)).high / (2 * root.high));
}

// Power series that start with 1

typedef enum PowerSeries {
    SERIES_OF_EXP,   // (exp(r) - 1) / r, of r
    SERIES_OF_SIN,   // sin(r) / r, of -r^2
    SERIES_OF_COS,   // cos(r), of -r^2
    SERIES_OF_ATANH, // atanh(r) / r, of r^2; and atan(r) / r, of -r^2
} PowerSeries;

static Wide sum_power_series(PowerSeries series, Wide x) {
    Wide sum = widened(1);
    Wide term = sum;
    double tail = 0; // of the terms that are too small to need a Wide
    for (int n = 1; fabs(term.high) > 0x1p-80; n++) {
        double above = series == SERIES_OF_ATANH ? 2 * n - 1 : 1;
        double below = series == SERIES_OF_EXP   ? n + 1
                       : series == SERIES_OF_SIN ? 2 * n * (2 * n + 1)
                       : series == SERIES_OF_COS ? 2 * n * (2 * n - 1)
                                                 : 2 * n + 1;
        if (fabs(term.high) > 0x1p-22) {
            term = wide_times(term, wide_over(wide_times(x, widened(above)), widened(below)));
            sum = wide_plus(sum, term);
        } else {
            term.high *= x.high * above / below;
            tail += term.high;
        }
    }
    return wide_offset(sum, tail);
}

// Exponentials and logarithms

// exp(x) overflows or underflows well before this.
static const double LARGEST_EXPONENT = 2000;

// Only `high` is of use if the result is near the ends of the range.
static Wide wide_exp(Wide x) {
    double doublings = floor(x.high / WIDE_LN_2.high + 0.5);
    Wide rest = wide_minus(x, wide_times(widened(doublings), WIDE_LN_2));
    Wide power = wide_offset(wide_times(rest, sum_power_series(SERIES_OF_EXP, rest)), 1);
    return (Wide){ldexp(power.high, (int)doublings), ldexp(power.low, (int)doublings)};
}

// `x` is positive and finite.
static Wide wide_log(Wide x) {
    int doublings;
    if (frexp(x.high, &doublings) < 0.7071)
        doublings--;
    Wide near_one = {ldexp(x.high, -doublings), ldexp(x.low, -doublings)};
    Wide ratio = wide_over(wide_offset(near_one, -1), wide_offset(near_one, 1));
    Wide half = wide_times(ratio, sum_power_series(SERIES_OF_ATANH, wide_times(ratio, ratio)));
    return wide_plus(wide_scaled(half, 2), wide_times(widened(doublings), WIDE_LN_2));
}

// exp(x * factor), for any x and a factor that is finite and not zero.
static double exp_of_product(double x, Wide factor) {
    double estimate = x * factor.high;
    if (fabs(estimate) < LARGEST_EXPONENT)
        return wide_exp(wide_times(widened(x), factor)).high;
    return isnan(x) ? x : estimate > 0 ? INFINITY : 0;
}

static double log_over(double x, Wide divisor) {
    if (x > 0)
        return isinf(x) ? x : wide_over(wide_log(widened(x)), divisor).high;
    return x == 0 ? -INFINITY : NAN;
}

double real_exp(double x) {
    return exp_of_product(x, widened(1));
}

double real_exp2(double x) {
    return exp_of_product(x, WIDE_LN_2);
}

double real_log(double x) {
    return log_over(x, widened(1));
}

double real_log2(double x) {
    return log_over(x, WIDE_LN_2);
}

double real_pow(double x, double y) {
    if (x == 1 || y == 0)
        return 1;
    bool is_whole = y == trunc(y);
    if (isnan(x) || isnan(y) || (x < 0 && isfinite(x) && !is_whole))
        return NAN;
    double sign = is_whole && y / 2 != trunc(y / 2) ? copysign(1, x) : 1;
    if (x == -1)
        return sign;
    if (x == 0 || isinf(x))
        return sign * ((x == 0) == (y < 0) ? INFINITY : 0);
    return sign * exp_of_product(y, wide_log(widened(fabs(x))));
}

// Hyperbolic functions

// (exp(|x|) + sign * exp(-|x|)) / 2
static double mean_of_exponentials(double x, double sign) {
    if (!(fabs(x) < LARGEST_EXPONENT))
        return fabs(x) * INFINITY;
    Wide half = wide_exp(wide_minus(widened(fabs(x)), WIDE_LN_2));
    if (half.high > NEGLIGIBLE_INVERSE)
        return half.high;
    return wide_plus(half, wide_over(widened(sign / 4), half)).high;
}

// log(x + sqrt(x^2 + offset)), where x is positive and the root is real.
static double log_of_root_sum(double x, double offset) {
    if (!isfinite(x))
        return x;
    Wide wide = widened(x);
    if (x > NEGLIGIBLE_INVERSE)
        return wide_plus(wide_log(wide), WIDE_LN_2).high;
    return wide_log(wide_offset(wide_root(wide_offset(wide_times(wide, wide), offset)), x)).high;
}

double real_sinh(double x) {
    return fabs(x) < NEGLIGIBLE_CUBE ? x : copysign(mean_of_exponentials(x, -1), x);
}

double real_cosh(double x) {
    return mean_of_exponentials(x, 1);
}

double real_tanh(double x) {
    if (!(fabs(x) >= NEGLIGIBLE_CUBE))
        return x;
    if (fabs(x) > 20)
        return copysign(1, x);
    Wide power = wide_exp(widened(2 * x));
    return wide_over(wide_offset(power, -1), wide_offset(power, 1)).high;
}

double real_asinh(double x) {
    return fabs(x) < NEGLIGIBLE_CUBE ? x : copysign(log_of_root_sum(fabs(x), 1), x);
}

double real_acosh(double x) {
    return x < 1 ? NAN : log_of_root_sum(x, -1);
}

double real_atanh(double x) {
    if (!(fabs(x) < 1))
        return fabs(x) == 1 ? x * INFINITY : NAN;
    if (fabs(x) < NEGLIGIBLE_CUBE)
        return x;
    return wide_log(wide_over(exact_sum(1, x), exact_sum(1, -x))).high / 2;
}

// Circular functions

// The bits of 2 / pi, from the 64th before the point, as far as the largest double needs them.
static const uint32_t TWO_OVER_PI[] = {
    0,          0,          0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041,
    0xFE5163AB, 0xDEBBC561, 0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E,
    0xE88235F5, 0x2EBB4484, 0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B,
    0x1FF897FF, 0xDE05980F, 0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D,
    0x7527BAC7, 0xEBE5F17B, 0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046};

// Takes the nearest whole number of quarter turns out of an angle of at least 1/2, and adds it to
// `quarters`. Bits of 2 / pi that would only make whole turns are skipped, so six words are enough.
static Wide without_quarter_turns(double angle, uint32_t *quarters) {
    enum {
        TURN_WORDS = 6
    };
    int exponent;
    uint64_t significand = (uint64_t)ldexp(frexp(angle, &exponent), 53);
    uint32_t first_bit = (uint32_t)(64 + exponent - 53 - 2);

    uint32_t turns[TURN_WORDS]; // the fraction of a turn, from its highest word
    uint64_t carry = 0;
    for (uint32_t i = TURN_WORDS; i-- > 0;) {
        const uint32_t *words = &TWO_OVER_PI[first_bit / 32 + i];
        uint64_t factor = ((uint64_t)words[0] << 32 | words[1]) << first_bit % 32 >> 32;
        uint64_t lower = factor * (uint32_t)significand + (uint32_t)carry;
        turns[i] = (uint32_t)lower;
        carry = (carry >> 32) + (lower >> 32) + factor * (significand >> 32);
    }

    double whole = floor(turns[0] * 0x1p-30 + 0.5);
    *quarters += (uint32_t)whole;
    Wide rest = widened(-whole);
    for (int i = 0; i < TURN_WORDS; i++)
        rest = wide_offset(rest, ldexp(turns[i], -30 - 32 * i));
    return wide_times(rest, WIDE_HALF_PI);
}

// sin(|x| + quarters * pi / 2), of a finite x.
static Wide turned_sine(double x, uint32_t quarters) {
    Wide rest = fabs(x) < 0.5 ? widened(fabs(x)) : without_quarter_turns(fabs(x), &quarters);
    Wide square = wide_times(rest, wide_scaled(rest, -1));
    Wide value = quarters & 1 ? sum_power_series(SERIES_OF_COS, square)
                              : wide_times(rest, sum_power_series(SERIES_OF_SIN, square));
    return wide_scaled(value, quarters & 2 ? -1 : 1);
}

// The angle from 0 to pi of a point with y >= 0, of which the larger coordinate is near 1.
static double angle_of_point(Wide y, Wide x) {
    bool is_left = signbit(x.high);
    x = wide_scaled(x, is_left ? -1 : 1);
    bool is_steep = y.high > x.high;
    Wide slope = is_steep ? wide_over(x, y) : wide_over(y, x);
    // The series is slow near 1, so it gets a quarter of the angle.
    for (int i = 0; i < 2; i++)
        slope =
            wide_over(slope, wide_offset(wide_root(wide_offset(wide_times(slope, slope), 1)), 1));
    Wide square = wide_times(slope, wide_scaled(slope, -1));
    Wide angle = wide_scaled(wide_times(slope, sum_power_series(SERIES_OF_ATANH, square)), 4);
    if (is_steep)
        angle = wide_minus(WIDE_HALF_PI, angle);
    return is_left ? wide_minus(wide_scaled(WIDE_HALF_PI, 2), angle).high : angle.high;
}

// sqrt(1 - x^2)
static Wide other_leg(double x) {
    return wide_root(wide_times(exact_sum(1, -x), exact_sum(1, x)));
}

double real_sin(double x) {
    if (fabs(x) < NEGLIGIBLE_CUBE)
        return x;
    return isfinite(x) ? copysign(1, x) * turned_sine(x, 0).high : NAN;
}

double real_cos(double x) {
    return isfinite(x) ? turned_sine(x, 1).high : NAN;
}

double real_tan(double x) {
    if (fabs(x) < NEGLIGIBLE_CUBE)
        return x;
    return isfinite(x) ? copysign(1, x) * wide_over(turned_sine(x, 0), turned_sine(x, 1)).high
                       : NAN;
}

double real_asin(double x) {
    if (fabs(x) < NEGLIGIBLE_CUBE)
        return x;
    return fabs(x) <= 1 ? copysign(angle_of_point(widened(fabs(x)), other_leg(x)), x) : NAN;
}

double real_acos(double x) {
    return fabs(x) <= 1 ? angle_of_point(other_leg(x), widened(x)) : NAN;
}

double real_atan(double x) {
    return real_atan2(x, 1);
}

double real_atan2(double y, double x) {
    if (isnan(x) || isnan(y))
        return NAN;
    if (isinf(x) || isinf(y))
        return real_atan2(copysign(isinf(y) ? 1 : 0, y), copysign(isinf(x) ? 1 : 0, x));
    if (y == 0)
        return copysign(signbit(x) ? 2 * WIDE_HALF_PI.high : 0, y);
    if (x > 0 && x / fabs(y) > NEGLIGIBLE_INVERSE)
        return y / x;
    int exponent;
    frexp(fmax(fabs(x), fabs(y)), &exponent);
    return copysign(
        angle_of_point(widened(ldexp(fabs(y), -exponent)), widened(ldexp(x, -exponent))), y);
}
