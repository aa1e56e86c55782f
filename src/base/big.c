#include "base/big.h"

int big_bit_length(const Big *big) {
    if (big->count == 0)
        return 0;
    return (int)(32 * (big->count - 1) + highest_bit(big->limbs[big->count - 1]) + 1);
}

bool big_is_less(const Big *a, const Big *b) {
    if (a->count != b->count)
        return a->count < b->count;
    for (uint32_t i = a->count; i-- > 0;) {
        if (a->limbs[i] != b->limbs[i])
            return a->limbs[i] < b->limbs[i];
    }
    return false;
}

void big_shift_left(Big *big, int bits) {
    for (; bits > 0; bits -= 31)
        big_multiply_add(big, BIT(bits < 31 ? bits : 31), 0);
}

static uint64_t big_limb(const Big *big, uint32_t index) {
    return index < big->count ? big->limbs[index] : 0;
}

void big_add(Big *a, const Big *b) {
    uint32_t count = max_u32(a->count, b->count);
    uint64_t carry = 0;
    for (uint32_t i = 0; i < count; i++) {
        carry += big_limb(a, i) + big_limb(b, i);
        a->limbs[i] = (uint32_t)carry;
        carry >>= 32;
    }
    a->count = count;
    if (carry)
        a->limbs[a->count++] = (uint32_t)carry;
}

void big_subtract(Big *a, const Big *b) {
    uint64_t borrow = 0;
    for (uint32_t i = 0; i < a->count; i++) {
        uint64_t difference = a->limbs[i] - big_limb(b, i) - borrow;
        a->limbs[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    big_trim(a);
}

void big_multiply(Big *product, const Big *a, const Big *b) {
    product->count = a->count + b->count;
    assert(product->count <= BIG_LIMBS);
    memset(product->limbs, 0, product->count * sizeof *product->limbs);
    for (uint32_t i = 0; i < a->count; i++) {
        uint64_t carry = 0;
        for (uint32_t j = 0; j < b->count; j++) {
            carry += (uint64_t)a->limbs[i] * b->limbs[j] + product->limbs[i + j];
            product->limbs[i + j] = (uint32_t)carry;
            carry >>= 32;
        }
        product->limbs[i + b->count] = (uint32_t)carry;
    }
    big_trim(product);
}

static void big_halve(Big *big) {
    for (uint32_t i = 0; i < big->count; i++)
        big->limbs[i] = (uint32_t)((big_limb(big, i + 1) << 32 | big->limbs[i]) >> 1);
    big_trim(big);
}

// Long division, a bit at a time: numbers past 64 bits are too rare to deserve better.
void big_divide(Big *quotient, Big *dividend, const Big *divisor) {
    uint64_t small_divisor = divisor->count <= 2 ? big_low_bits(divisor) : 0;
    if (small_divisor && dividend->count <= 2) {
        big_set(quotient, big_low_bits(dividend) / small_divisor);
        big_set(dividend, big_low_bits(dividend) % small_divisor);
        return;
    }
    int shift = big_bit_length(dividend) - big_bit_length(divisor);
    Big step;
    big_load(&step, divisor->limbs, divisor->count);
    big_shift_left(&step, shift);
    for (quotient->count = 0; shift >= 0; shift--) {
        bool goes_in = !big_is_less(dividend, &step);
        if (goes_in)
            big_subtract(dividend, &step);
        big_multiply_add(quotient, 2, goes_in);
        big_halve(&step);
    }
}

// Euclid's algorithm.
void big_common_divisor(Big *greatest, const Big *a, const Big *b) {
    Big pair[2];
    Big quotient;
    big_load(&pair[0], a->limbs, a->count);
    big_load(&pair[1], b->limbs, b->count);
    uint32_t larger = 0;
    for (; pair[!larger].count > 0; larger = !larger)
        big_divide(&quotient, &pair[larger], &pair[!larger]);
    big_load(greatest, pair[larger].limbs, pair[larger].count);
}
