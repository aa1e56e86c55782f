// Evaluates operations on one component.

#include "base/elementary.h"
#include "ir/evaluate.h"

#include <math.h>

static const double PI = 3.14159265358979323846;

static double round_half_even(double x) {
    return fabs(x - trunc(x)) == 0.5 ? 2 * round(x / 2) : round(x);
}

static double clamp_double(double x, double low, double high) {
    x = x < low ? low : x;
    return high < x ? high : x;
}

double arithmetic_step(Arithmetic *arithmetic, double exact) {

    if (!arithmetic->is_strict)
        return exact;
    Scalar scalar = arithmetic->scalar;
    double held = number_from_bits(scalar, bits_from_number(scalar, exact));
    // Just past the largest value, rounding may go either way. Browsers take an f16 to infinity.
    if (!isfinite(held) || (scalar == SCALAR_F16 && fabs(exact) > largest_float(scalar)))
        arithmetic->has_overflowed = true;
    return held;
}

static double linear_mix(Arithmetic *arithmetic, double x, double y, double weight) {
    double first = arithmetic_step(arithmetic, x * arithmetic_step(arithmetic, 1 - weight));
    return first + arithmetic_step(arithmetic, y * weight);
}

static double truncated_remainder(Arithmetic *arithmetic, double x, double y) {
    return x - arithmetic_step(arithmetic, y * trunc(arithmetic_step(arithmetic, x / y)));
}

static double smooth_step(Arithmetic *arithmetic, double low, double high, double x) {
    double along = arithmetic_step(arithmetic, x - low) / arithmetic_step(arithmetic, high - low);
    double t = clamp_double(arithmetic_step(arithmetic, along), 0, 1);
    return t * t * (3 - 2 * t);
}

static double evaluate_float(Arithmetic *arithmetic, Op op, double x, double y, double z) {
    // clang-format off
    switch (op) {
    case OP_NEGATE: return -x;
    case OP_ADD: return x + y;
    case OP_SUBTRACT: return x - y;
    case OP_MULTIPLY: case OP_SCALE: return x * y;
    case OP_DIVIDE: return x / y;
    case OP_REMAINDER: return truncated_remainder(arithmetic, x, y);
    case OP_MODULO: return x - y * floor(x / y);
    case OP_RADIANS: return x * (PI / 180);
    case OP_DEGREES: return x * (180 / PI);
    case OP_SIN: return real_sin(x);
    case OP_COS: return real_cos(x);
    case OP_TAN: return real_tan(x);
    case OP_ASIN: return real_asin(x);
    case OP_ACOS: return real_acos(x);
    case OP_ATAN: return real_atan(x);
    case OP_SINH: return real_sinh(x);
    case OP_COSH: return real_cosh(x);
    case OP_TANH: return real_tanh(x);
    case OP_ASINH: return real_asinh(x);
    case OP_ACOSH: return real_acosh(x);
    case OP_ATANH: return real_atanh(x);
    case OP_EXP: return real_exp(x);
    case OP_LOG: return real_log(x);
    case OP_EXP2: return real_exp2(x);
    case OP_LOG2: return real_log2(x);
    case OP_SQRT: return sqrt(x);
    case OP_INVERSE_SQRT: return 1 / sqrt(x);
    case OP_ABS: return fabs(x);
    case OP_SIGN: return (x > 0) - (x < 0);
    case OP_FLOOR: return floor(x);
    case OP_CEIL: return ceil(x);
    case OP_TRUNC: return trunc(x);
    // Halves may go either way in ROUND. GPUs take them to even.
    case OP_ROUND: case OP_ROUND_EVEN: return round_half_even(x);
    case OP_FRACT: return x - floor(x);
    case OP_ATAN2: return real_atan2(x, y);
    case OP_POW: return real_pow(x, y);
    case OP_MIN: return y < x ? y : x;
    case OP_MAX: return x < y ? y : x;
    case OP_STEP: return y < x ? 0 : 1;
    case OP_CLAMP: return clamp_double(x, y, z);
    case OP_MIX: return linear_mix(arithmetic, x, y, z);
    case OP_SMOOTH_STEP: return smooth_step(arithmetic, x, y, z);
    case OP_FMA: return arithmetic->is_strict ? arithmetic_step(arithmetic, x * y) + z : fma(x, y, z);
    case OP_QUANTIZE_TO_F16: return number_from_bits(SCALAR_F16, bits_from_number(SCALAR_F16, x));
    default: assert(false); return 0;
    }
    // clang-format on
}

static uint64_t low_bits(uint64_t count) {
    return count >= 64 ? UINT64_MAX : BIT64(count) - 1;
}

static uint64_t count_ones(uint64_t bits) {
    uint64_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static uint64_t reverse_bits(uint64_t bits, uint32_t width) {
    uint64_t reversed = 0;
    for (uint32_t i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static uint64_t extract_field(uint64_t bits, uint64_t offset, uint64_t count, bool has_sign) {
    uint64_t field = bits >> (offset & 63) & low_bits(count);
    bool is_negative = has_sign && count > 0 && (field >> ((count - 1) & 63) & 1);
    return is_negative ? field | ~low_bits(count) : field;
}

static uint64_t insert_field(uint64_t bits, uint64_t field, uint64_t offset, uint64_t count) {
    uint64_t mask = low_bits(count) << (offset & 63);
    return (bits & ~mask) | (field << (offset & 63) & mask);
}

static uint64_t divide_integers(Op op, uint64_t x, uint64_t y, bool has_sign) {
    if (y == 0)
        return op == OP_DIVIDE ? UINT64_MAX : x;
    if ((x | y) <= INT32_MAX) // several times faster than a division of 64 bits
        return op == OP_DIVIDE ? (uint32_t)x / (uint32_t)y : (uint32_t)x % (uint32_t)y;
    if (!has_sign)
        return op == OP_DIVIDE ? x / y : x % y;
    if ((int64_t)y == -1)
        return op == OP_DIVIDE ? 0 - x : 0;
    if (op == OP_DIVIDE)
        return (uint64_t)((int64_t)x / (int64_t)y);
    int64_t rest = (int64_t)x % (int64_t)y;
    bool takes_divisors_sign = op == OP_MODULO && rest != 0 && (rest < 0) != ((int64_t)y < 0);
    return (uint64_t)rest + (takes_divisors_sign ? y : 0);
}

static bool is_less(uint64_t x, uint64_t y, bool has_sign) {
    return has_sign ? (int64_t)x < (int64_t)y : x < y;
}

static uint64_t evaluate_integer(Op op, Scalar scalar, const uint64_t operands[4]) {
    uint64_t x = operands[0];
    uint64_t y = operands[1];
    uint64_t z = operands[2];
    uint32_t width = scalar_bits(scalar);
    bool has_sign = is_signed(scalar);
    bool is_negative = has_sign && (int64_t)x < 0;
    uint64_t magnitude_bits = is_negative ? ~x : x;
    // clang-format off
    switch (op) {
    case OP_NEGATE: return 0 - x;
    case OP_ADD: return x + y;
    case OP_SUBTRACT: return x - y;
    case OP_MULTIPLY: return x * y;
    case OP_DIVIDE: case OP_LOOSE_REMAINDER: case OP_REMAINDER: case OP_MODULO:
        return divide_integers(op, x, y, has_sign);
    case OP_BIT_NOT: case OP_NOT: return ~x;
    case OP_BIT_AND: case OP_AND: return x & y;
    case OP_BIT_OR: case OP_OR: return x | y;
    case OP_BIT_XOR: return x ^ y;
    case OP_SHIFT_LEFT: return x << (y & (width - 1));
    case OP_SHIFT_RIGHT: return is_negative ? ~(~x >> (y & (width - 1))) : x >> (y & (width - 1));
    case OP_EQUAL: return x == y;
    case OP_NOT_EQUAL: return x != y;
    case OP_LESS: return is_less(x, y, has_sign);
    case OP_LESS_EQUAL: return !is_less(y, x, has_sign);
    case OP_GREATER: return is_less(y, x, has_sign);
    case OP_GREATER_EQUAL: return !is_less(x, y, has_sign);
    case OP_ABS: return is_negative ? 0 - x : x;
    case OP_SIGN: return is_negative ? UINT64_MAX : x != 0;
    case OP_MIN: return is_less(y, x, has_sign) ? y : x;
    case OP_MAX: return is_less(x, y, has_sign) ? y : x;
    case OP_CLAMP:
        x = is_less(x, y, has_sign) ? y : x;
        return is_less(z, x, has_sign) ? z : x;
    case OP_BIT_COUNT: return count_ones(x & low_bits(width));
    case OP_FIND_LSB: return x ? lowest_bit(x) : UINT64_MAX;
    case OP_FIND_MSB: return magnitude_bits ? highest_bit(magnitude_bits) : UINT64_MAX;
    case OP_BIT_REVERSE: return reverse_bits(x, width);
    case OP_BITFIELD_EXTRACT: return extract_field(x, y, z, has_sign);
    case OP_BITFIELD_INSERT: return insert_field(x, y, z, operands[3]);
    default: assert(false); return 0;
    }
    // clang-format on
}

static bool overflows_64_bits(Op op, int64_t x, int64_t y) {
    switch (op) {
    case OP_ADD:
        return y > 0 ? x > INT64_MAX - y : x < INT64_MIN - y;
    case OP_SUBTRACT:
        return y < 0 ? x > INT64_MAX + y : x < INT64_MIN + y;
    case OP_MULTIPLY:
        if (x == 0 || x == -1)
            return x == -1 && y == INT64_MIN;
        return (int64_t)((uint64_t)x * (uint64_t)y) / x != y;
    default:
        return false;
    }
}

uint64_t evaluate_component(Arithmetic *arithmetic, Op op, Scalar scalar,
                            const uint64_t operands[4]) {
    if (op == OP_SELECT)
        return operands[2] ? operands[1] : operands[0];
    if (arithmetic->is_strict && scalar == SCALAR_I64)
        arithmetic->has_overflowed |=
            overflows_64_bits(op, (int64_t)operands[0], (int64_t)operands[1]);
    if (!is_float(scalar))
        return evaluate_integer(op, scalar, operands);

    double x = number_from_bits(scalar, operands[0]);
    if (op == OP_LDEXP) {
        int exponent = (int)clamp_double((double)(int64_t)operands[1], -4096, 4096);
        return bits_from_number(scalar, arithmetic_step(arithmetic, ldexp(x, exponent)));
    }
    double y = number_from_bits(scalar, operands[1]);
    // clang-format off
    switch (op) {
    case OP_EQUAL: return x == y;
    case OP_NOT_EQUAL: return x != y;
    case OP_LESS: return x < y;
    case OP_LESS_EQUAL: return x <= y;
    case OP_GREATER: return x > y;
    case OP_GREATER_EQUAL: return x >= y;
    case OP_IS_NAN: return isnan(x) != 0;
    case OP_IS_INF: return isinf(x) != 0;
    default: break;
    }
    // clang-format on
    double z = number_from_bits(scalar, operands[2]);
    double result = arithmetic_step(arithmetic, evaluate_float(arithmetic, op, x, y, z));
    // Processors differ in the sign that they give a new NaN.
    return bits_from_number(scalar, isnan(result) ? NAN : result);
}
