#include "front/kage/exact.h"

static_assert(2 * KAGE_EXACT_BITS / 32 + 2 <= BIG_LIMBS, "a sum of two products fits");

// A number while it is being worked on.
typedef struct KageFraction {
    Big numerator;
    Big denominator;
    bool is_negative;
} KageFraction;

static void kage_unpack(KageFraction *fraction, const KageExact *number) {
    big_load(&fraction->numerator, number->limbs, number->numerator_count);
    big_load(&fraction->denominator, number->limbs + number->numerator_count,
             number->denominator_count);
    fraction->is_negative = number->is_negative;
}

static const KageExact *kage_pack(Arena *arena, const KageFraction *fraction) {
    const Big *above = &fraction->numerator;
    const Big *below = &fraction->denominator;
    if (max_u32(above->count, below->count) > KAGE_EXACT_BITS / 32)
        return NULL;
    KageExact *number =
        arena_allocate(arena, sizeof *number + (above->count + below->count) * sizeof(uint32_t));
    number->numerator_count = (uint8_t)above->count;
    number->denominator_count = (uint8_t)below->count;
    number->is_negative = fraction->is_negative && above->count > 0;
    for (uint32_t i = 0; i < above->count; i++)
        number->limbs[i] = above->limbs[i];
    for (uint32_t i = 0; i < below->count; i++)
        number->limbs[above->count + i] = below->limbs[i];
    return number;
}

const KageExact *kage_exact_from_integer(Arena *arena, int64_t value) {
    KageFraction fraction;
    big_set(&fraction.numerator, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
    big_set(&fraction.denominator, 1);
    fraction.is_negative = value < 0;
    return kage_pack(arena, &fraction);
}

const KageExact *kage_exact_from_digits(Arena *arena, Big *digits, uint32_t base, int64_t power) {
    KageFraction fraction;
    big_load(&fraction.numerator, digits->limbs, digits->count);
    big_set(&fraction.denominator, 1);
    fraction.is_negative = false;
    Big *scaled = power < 0 ? &fraction.denominator : &fraction.numerator;
    for (int64_t rest = power < 0 ? -power : power; rest > 0 && digits->count > 0; rest--) {
        if (scaled->count > KAGE_EXACT_BITS / 32)
            return NULL;
        big_multiply_add(scaled, base, 0);
    }
    return kage_pack(arena, &fraction);
}

const KageExact *kage_exact_negate(Arena *arena, const KageExact *number) {
    size_t size = sizeof *number + kage_exact_limb_count(number) * sizeof(uint32_t);
    KageExact *negated = arena_copy(arena, number, size);
    negated->is_negative = !number->is_negative && !kage_exact_is_zero(number);
    return negated;
}

// Fractions

static void kage_scale(Big *big, const Big *factor) {
    Big product;
    big_multiply(&product, big, factor);
    big_load(big, product.limbs, product.count);
}

// Divides, and drops the remainder.
static void kage_shrink(Big *big, const Big *divisor) {
    Big quotient;
    big_divide(&quotient, big, divisor);
    big_load(big, quotient.limbs, quotient.count);
}

static void kage_reduce(KageFraction *fraction) {
    if (big_bit_length(&fraction->denominator) == 1)
        return;
    Big divisor;
    big_common_divisor(&divisor, &fraction->numerator, &fraction->denominator);
    kage_shrink(&fraction->numerator, &divisor);
    kage_shrink(&fraction->denominator, &divisor);
}

// Adds `addend` to `sum`, without reducing. The addend is used up.
static void kage_add_fraction(KageFraction *sum, KageFraction *addend) {
    kage_scale(&sum->numerator, &addend->denominator);
    kage_scale(&addend->numerator, &sum->denominator);
    kage_scale(&sum->denominator, &addend->denominator);
    if (sum->is_negative == addend->is_negative) {
        big_add(&sum->numerator, &addend->numerator);
    } else if (big_is_less(&addend->numerator, &sum->numerator)) {
        big_subtract(&sum->numerator, &addend->numerator);
    } else {
        big_subtract(&addend->numerator, &sum->numerator);
        big_load(&sum->numerator, addend->numerator.limbs, addend->numerator.count);
        sum->is_negative = addend->is_negative;
    }
}

NO_INLINE const KageExact *kage_exact_arithmetic(Arena *arena, Op op, const KageExact *a,
                                                 const KageExact *b) {
    KageFraction left;
    KageFraction right;
    kage_unpack(&left, a);
    kage_unpack(&right, b);
    if (op == OP_ADD || op == OP_SUBTRACT) {
        right.is_negative ^= op == OP_SUBTRACT;
        kage_add_fraction(&left, &right);
    } else {
        kage_scale(&left.numerator, op == OP_DIVIDE ? &right.denominator : &right.numerator);
        kage_scale(&left.denominator, op == OP_DIVIDE ? &right.numerator : &right.denominator);
        left.is_negative ^= right.is_negative;
    }
    kage_reduce(&left);
    return kage_pack(arena, &left);
}

NO_INLINE int kage_exact_compare(const KageExact *a, const KageExact *b) {
    KageFraction difference;
    KageFraction right;
    kage_unpack(&difference, a);
    kage_unpack(&right, b);
    right.is_negative = !right.is_negative;
    kage_add_fraction(&difference, &right);
    if (difference.numerator.count == 0)
        return 0;
    return difference.is_negative ? -1 : 1;
}

// Integers

// Turns a sign and a magnitude into two's complement of `width` limbs, or that back again.
static void kage_complement(Big *big, bool is_negative, uint32_t width) {
    uint64_t carry = is_negative;
    for (uint32_t i = 0; i < width; i++) {
        uint32_t limb = i < big->count ? big->limbs[i] : 0;
        carry += is_negative ? ~limb : limb;
        big->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    big->count = width;
}

static void kage_combine_bits(Op op, KageFraction *left, KageFraction *right) {
    Big *bits = &left->numerator;
    uint32_t width = max_u32(bits->count, right->numerator.count) + 1;
    kage_complement(bits, left->is_negative, width);
    kage_complement(&right->numerator, right->is_negative, width);
    for (uint32_t i = 0; i < width; i++) {
        uint32_t a = bits->limbs[i];
        uint32_t b = right->numerator.limbs[i];
        bits->limbs[i] = op == OP_BIT_AND ? a & b : op == OP_BIT_OR ? a | b : a ^ b;
    }
    left->is_negative = bits->limbs[width - 1] != 0;
    kage_complement(bits, left->is_negative, width);
    big_trim(bits);
}

// Rounds toward negative infinity.
static void kage_shift_right(KageFraction *number, int distance) {
    Big power;
    Big quotient;
    big_set(&power, 1);
    big_shift_left(&power, distance);
    big_divide(&quotient, &number->numerator, &power);
    big_multiply_add(&quotient, 1, number->is_negative && number->numerator.count > 0);
    big_load(&number->numerator, quotient.limbs, quotient.count);
}

NO_INLINE const KageExact *kage_exact_on_integers(Arena *arena, Op op, const KageExact *a,
                                                  const KageExact *b) {
    KageFraction left;
    KageFraction right;
    kage_unpack(&left, a);
    kage_unpack(&right, b);
    if (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT) {
        // Any longer shift has the same outcome.
        int distance =
            (int)min_u32(saturate_u32((uint64_t)kage_exact_to_integer(b)), KAGE_EXACT_BITS);
        if (op == OP_SHIFT_LEFT)
            big_shift_left(&left.numerator, distance);
        else
            kage_shift_right(&left, distance);
    } else if (op == OP_DIVIDE) {
        kage_shrink(&left.numerator, &right.numerator);
        left.is_negative ^= right.is_negative;
    } else if (op == OP_REMAINDER) {
        Big quotient;
        big_divide(&quotient, &left.numerator, &right.numerator);
    } else {
        kage_combine_bits(op, &left, &right);
    }
    return kage_pack(arena, &left);
}

int64_t kage_exact_to_integer(const KageExact *number) {
    uint32_t count = number->numerator_count;
    uint64_t size = count > 0 ? number->limbs[0] : 0;
    if (count > 1)
        size |= (uint64_t)number->limbs[1] << 32;
    if (count > 2 || size > INT64_MAX)
        size = INT64_MAX;
    return number->is_negative ? -(int64_t)size : (int64_t)size;
}

NO_INLINE uint32_t kage_exact_to_float(const KageExact *number) {
    KageFraction fraction;
    kage_unpack(&fraction, number);
    uint32_t bits = float32_from_ratio(&fraction.numerator, &fraction.denominator);
    return number->is_negative && bits ? bits | BIT(31) : bits;
}
