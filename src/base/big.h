// Natural numbers of up to some four thousand bits, for arithmetic that has to be exact.
//
// Nothing checks for overflow: callers keep their results within BIG_LIMBS.
#ifndef SWZ_BASE_BIG_H
#define SWZ_BASE_BIG_H

#include "base/common.h"

enum {
    BIG_LIMBS = 132
};

// Only the limbs in use are ever read, so a count of 0 is all that zero needs.
typedef struct Big {
    uint32_t count;
    uint32_t limbs[BIG_LIMBS]; // lowest first; the highest is not zero
} Big;

static inline void big_trim(Big *big) {
    while (big->count > 0 && big->limbs[big->count - 1] == 0)
        big->count--;
}

static inline void big_set(Big *big, uint64_t value) {
    big->limbs[0] = (uint32_t)value;
    big->limbs[1] = (uint32_t)(value >> 32);
    big->count = value >> 32 ? 2 : value != 0;
}

static inline void big_load(Big *big, const uint32_t *limbs, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        big->limbs[i] = limbs[i];
    big->count = count;
}

// Its lowest 64 bits.
static inline uint64_t big_low_bits(const Big *big) {
    uint64_t high = big->count > 1 ? big->limbs[1] : 0;
    return high << 32 | (big->count > 0 ? big->limbs[0] : 0);
}

// `factor` is not zero.
static inline void big_multiply_add(Big *big, uint32_t factor, uint32_t addend) {
    uint64_t carry = addend;
    for (uint32_t i = 0; i < big->count; i++) {
        carry += (uint64_t)big->limbs[i] * factor;
        big->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry)
        big->limbs[big->count++] = (uint32_t)carry;
}

int big_bit_length(const Big *big);
bool big_is_less(const Big *a, const Big *b);

// These change their first operand.
void big_shift_left(Big *big, int bits);
void big_add(Big *a, const Big *b);
// `b` is at most `a`.
void big_subtract(Big *a, const Big *b);

// The result of these is none of their operands.
void big_multiply(Big *product, const Big *a, const Big *b);
// Leaves the remainder in `dividend`. `divisor` is not zero.
void big_divide(Big *quotient, Big *dividend, const Big *divisor);
void big_common_divisor(Big *greatest, const Big *a, const Big *b);

#endif
