// What every file needs: fixed-width types, compiler hints and a few bit tricks.
#ifndef SWZ_BASE_COMMON_H
#define SWZ_BASE_COMMON_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define BIT(index) (UINT32_C(1) << (index))
#define BIT64(index) (UINT64_C(1) << (index))

#ifdef __GNUC__
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NO_INLINE __attribute__((noinline))
#define COLD __attribute__((cold))
#ifdef __MINGW32__ // where 'printf' means Microsoft's old formats
#include <stdio.h>
#define PRINTF_LIKE(pattern, first) \
    __attribute__((cold, format(__MINGW_PRINTF_FORMAT, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first) __attribute__((cold, format(printf, pattern, first)))
#endif
#else
#define UNLIKELY(condition) (condition)
#define ALWAYS_INLINE inline
#define NO_INLINE
#define COLD
#define PRINTF_LIKE(pattern, first)
#endif

// How deep source text and types may nest. It bounds all recursion, and so the stack.
enum {
    MAX_NESTING = 256
};

static inline uint32_t min_u32(uint32_t a, uint32_t b) {
    return a < b ? a : b;
}

static inline uint32_t max_u32(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static inline uint32_t saturate_u32(uint64_t value) {
    return value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
}

static inline bool is_power_of_two(uint64_t value) {
    return value != 0 && (value & (value - 1)) == 0;
}

// `alignment` is a power of two.
static inline uint64_t round_up(uint64_t value, uint64_t alignment) {
    return (value + alignment - 1) & ~(alignment - 1);
}

// The index of the lowest set bit. `bits` is not zero.
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t index = 0;
    while (!(bits >> index & 1))
        index++;
    return index;
#endif
}

// The index of the highest set bit. `bits` is not zero.
static inline uint32_t highest_bit(uint64_t bits) {
#ifdef __GNUC__
    return 63 - (uint32_t)__builtin_clzll(bits);
#else
    uint32_t index = 63;
    while (!(bits >> index & 1))
        index--;
    return index;
#endif
}

// Eight bytes, the first in the lowest bits.
static inline uint64_t load_eight_bytes(const char *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

#endif
