// Finding the end of a run of bytes, sixteen at a time with SSE2 and one at a time elsewhere.
//
// The text must end in a NUL, which stops every scan, and then SCAN_PADDING readable bytes.
// Tests hold each function equal to its portable twin.
#ifndef SWZ_BASE_SCAN_H
#define SWZ_BASE_SCAN_H

#include "base/common.h"

enum {
    SCAN_PADDING = 32
};

static inline bool is_digit(char byte) {
    return (unsigned char)(byte - '0') < 10;
}

static inline bool is_letter(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26;
}

static inline bool is_name_byte(char byte) {
    return is_letter(byte) || is_digit(byte) || byte == '_';
}

static inline const char *portable_scan_name(const char *text) {
    while (is_name_byte(*text))
        text++;
    return text;
}

static inline const char *portable_scan_blanks(const char *text) {
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

static inline const char *portable_scan_until(const char *text, char first, char second) {
    while (*text != first && *text != second && *text != '\0')
        text++;
    return text;
}

static inline const char *portable_scan_printable(const char *text) {
    while ((signed char)*text > '\r')
        text++;
    return text;
}

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>

static inline __m128i scan_load(const char *text) {
    return _mm_loadu_si128((const __m128i *)(const void *)text);
}

static inline __m128i scan_equal(__m128i bytes, char wanted) {
    return _mm_cmpeq_epi8(bytes, _mm_set1_epi8(wanted));
}

// SSE2 compares signed bytes, so the range is first moved to start at -128.
static inline __m128i scan_within(__m128i bytes, char low, char high) {
    __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8((char)(128 - low)));
    return _mm_cmplt_epi8(moved, _mm_set1_epi8((char)(high - low - 127)));
}

// Skips letters, digits and underscores.
static inline const char *scan_name(const char *text) {
    for (;; text += 16) {
        __m128i bytes = scan_load(text);
        __m128i letters = scan_within(_mm_or_si128(bytes, _mm_set1_epi8(0x20)), 'a', 'z');
        __m128i others = _mm_or_si128(scan_within(bytes, '0', '9'), scan_equal(bytes, '_'));
        uint32_t stops = (uint32_t)_mm_movemask_epi8(_mm_or_si128(letters, others)) ^ 0xFFFF;
        if (stops)
            return text + lowest_bit(stops);
    }
}

// Skips spaces and tabs.
static inline const char *scan_blanks(const char *text) {
    for (;; text += 16) {
        __m128i bytes = scan_load(text);
        __m128i blanks = _mm_or_si128(scan_equal(bytes, ' '), scan_equal(bytes, '\t'));
        uint32_t stops = (uint32_t)_mm_movemask_epi8(blanks) ^ 0xFFFF;
        if (stops)
            return text + lowest_bit(stops);
    }
}

static inline uint32_t scan_stops(const char *text, char first, char second) {
    __m128i bytes = scan_load(text);
    __m128i wanted = _mm_or_si128(scan_equal(bytes, first), scan_equal(bytes, second));
    return (uint32_t)_mm_movemask_epi8(_mm_or_si128(wanted, scan_equal(bytes, 0)));
}

// Finds the next of two bytes, or a NUL.
static inline const char *scan_until(const char *text, char first, char second) {
    for (;; text += 32) {
        uint32_t stops = scan_stops(text, first, second) | scan_stops(text + 16, first, second)
                                                               << 16;
        if (stops)
            return text + lowest_bit(stops);
    }
}

// Finds the next byte that is beyond ASCII, or is a carriage return or lower.
static inline const char *scan_printable(const char *text) {
    for (;; text += 16) {
        __m128i others = _mm_cmplt_epi8(scan_load(text), _mm_set1_epi8('\r' + 1));
        uint32_t stops = (uint32_t)_mm_movemask_epi8(others);
        if (stops)
            return text + lowest_bit(stops);
    }
}

#else
#define scan_printable portable_scan_printable
#define scan_name portable_scan_name
#define scan_blanks portable_scan_blanks
#define scan_until portable_scan_until
#endif

#endif
