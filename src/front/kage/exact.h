// The values of Kage's numeric constants: fractions of big integers, computed without rounding.
#ifndef SWZ_FRONT_KAGE_EXACT_H
#define SWZ_FRONT_KAGE_EXACT_H

#include "ir/ir.h"

enum {
    KAGE_EXACT_BITS = 2048 // that a numerator or a denominator may have
};

// It never changes once it is made. It is whole exactly when its denominator is 1.
typedef struct KageExact {
    uint8_t numerator_count;
    uint8_t denominator_count;
    bool is_negative; // never of zero
    uint32_t limbs[]; // the numerator's, and then the denominator's
} KageExact;

static inline bool kage_exact_is_zero(const KageExact *number) {
    return number->numerator_count == 0;
}

static inline bool kage_exact_is_whole(const KageExact *number) {
    return number->denominator_count == 1 && number->limbs[number->numerator_count] == 1;
}

static inline uint32_t kage_exact_limb_count(const KageExact *number) {
    return (uint32_t)number->numerator_count + number->denominator_count;
}

// Whatever makes a number gives NULL if that would be past KAGE_EXACT_BITS.

const KageExact *kage_exact_from_integer(Arena *arena, int64_t value);
// `digits` * `base`^`power`, which uses up `digits`. The base is 2 or 10. If the power is negative,
// the digits must not end in a zero of that base.
const KageExact *kage_exact_from_digits(Arena *arena, Big *digits, uint32_t base, int64_t power);
const KageExact *kage_exact_negate(Arena *arena, const KageExact *number);

// `op` is ADD, SUBTRACT, MULTIPLY or DIVIDE. A divisor is not zero.
const KageExact *kage_exact_arithmetic(Arena *arena, Op op, const KageExact *a, const KageExact *b);
// On whole numbers: DIVIDE, which truncates, REMAINDER, and the shifts and bit operations, which
// act as on two's complement without end. A divisor is not zero, and a shift is not negative.
const KageExact *kage_exact_on_integers(Arena *arena, Op op, const KageExact *a,
                                        const KageExact *b);
// -1, 0 or 1, as `a` is less than, equal to or greater than `b`.
int kage_exact_compare(const KageExact *a, const KageExact *b);

// A whole number, held to the range of the result.
int64_t kage_exact_to_integer(const KageExact *number);
// The encoding of the nearest 32-bit float, which may be an infinity, and is never -0.
uint32_t kage_exact_to_float(const KageExact *number);

#endif
