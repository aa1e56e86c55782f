// Sixteen bytes at a time, with SSE2 or NEON. HAS_BYTE_VECTORS says whether either is there.
//
// A comparison gives matches: all ones in each byte that passes, and zeros in the others.
#ifndef SWZ_BASE_BYTES_H
#define SWZ_BASE_BYTES_H

#include "base/common.h"

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define HAS_BYTE_VECTORS 1

typedef __m128i ByteVector;
// One bit a byte, the first in the lowest.
typedef uint32_t ByteMask;

static inline ByteVector bytes_load(const char *text) {
    return _mm_loadu_si128((const __m128i *)(const void *)text);
}

static inline ByteVector bytes_repeat(char byte) {
    return _mm_set1_epi8(byte);
}

static inline ByteVector bytes_or(ByteVector a, ByteVector b) {
    return _mm_or_si128(a, b);
}

static inline ByteVector bytes_equal(ByteVector bytes, char wanted) {
    return _mm_cmpeq_epi8(bytes, bytes_repeat(wanted));
}

// Bytes beyond ASCII count as negative.
static inline ByteVector bytes_below(ByteVector bytes, char limit) {
    return _mm_cmplt_epi8(bytes, bytes_repeat(limit));
}

// SSE2 compares signed bytes, so the range is first moved to start at -128.
static inline ByteVector bytes_within(ByteVector bytes, char low, char high) {
    ByteVector moved = _mm_add_epi8(bytes, bytes_repeat((char)(128 - low)));
    return bytes_below(moved, (char)(high - low - 127));
}

static inline ByteMask mask_of_matches(ByteVector matches) {
    return (uint32_t)_mm_movemask_epi8(matches);
}

static inline ByteMask mask_of_others(ByteVector matches) {
    return mask_of_matches(matches) ^ 0xFFFF;
}

// The index of the first byte in a mask that is not zero.
static inline uint32_t mask_first(ByteMask mask) {
    return lowest_bit(mask);
}

// One bit for each of 32 bytes, on every processor.
static inline uint32_t bits_of_matches(ByteVector first, ByteVector second) {
    return mask_of_matches(first) | mask_of_matches(second) << 16;
}

#elif (defined(__AARCH64EL__) && defined(__ARM_NEON)) || defined(_M_ARM64)
#include <arm_neon.h>
#define HAS_BYTE_VECTORS 1

typedef uint8x16_t ByteVector;
// Four bits a byte, which one narrowing shift gives. NEON has nothing as quick for one bit.
typedef uint64_t ByteMask;

static inline ByteVector bytes_load(const char *text) {
    return vld1q_u8((const uint8_t *)text);
}

static inline ByteVector bytes_repeat(char byte) {
    return vdupq_n_u8((uint8_t)byte);
}

static inline ByteVector bytes_or(ByteVector a, ByteVector b) {
    return vorrq_u8(a, b);
}

static inline ByteVector bytes_equal(ByteVector bytes, char wanted) {
    return vceqq_u8(bytes, bytes_repeat(wanted));
}

static inline ByteVector bytes_below(ByteVector bytes, char limit) {
    return vcltq_s8(vreinterpretq_s8_u8(bytes), vdupq_n_s8((int8_t)limit));
}

static inline ByteVector bytes_within(ByteVector bytes, char low, char high) {
    return vcleq_u8(vsubq_u8(bytes, bytes_repeat(low)), bytes_repeat((char)(high - low)));
}

static inline ByteMask mask_of_matches(ByteVector matches) {
    uint8x8_t nibbles = vshrn_n_u16(vreinterpretq_u16_u8(matches), 4);
    return vget_lane_u64(vreinterpret_u64_u8(nibbles), 0);
}

static inline ByteMask mask_of_others(ByteVector matches) {
    return ~mask_of_matches(matches);
}

static inline uint32_t mask_first(ByteMask mask) {
    return lowest_bit(mask) / 4;
}

// Each byte keeps a bit of its own, and three rounds of pairwise sums gather eight into one.
static inline uint32_t bits_of_matches(ByteVector first, ByteVector second) {
    ByteVector weights = vreinterpretq_u8_u64(vdupq_n_u64(UINT64_C(0x8040201008040201)));
    ByteVector sums = vpaddq_u8(vandq_u8(first, weights), vandq_u8(second, weights));
    sums = vpaddq_u8(sums, sums);
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(sums), 0);
}

#else
#define HAS_BYTE_VECTORS 0
#endif

#endif
