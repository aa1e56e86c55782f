// Finding the end of a run of bytes, sixteen at a time where the processor has vectors.
//
// The text must end in a NUL, which stops every scan, and then SCAN_PADDING readable bytes.
// Tests hold each function equal to its portable twin.
#ifndef SWZ_BASE_SCAN_H
#define SWZ_BASE_SCAN_H

#include "base/bytes.h"

enum {
    SCAN_PADDING = 32
};

static ALWAYS_INLINE bool is_digit(char byte) {
    return (unsigned char)(byte - '0') < 10;
}

static ALWAYS_INLINE bool is_letter(char byte) {
    return (unsigned char)((byte | 0x20) - 'a') < 26;
}

static ALWAYS_INLINE bool is_name_byte(char byte) {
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

#if HAS_BYTE_VECTORS

// Skips letters, digits and underscores.
static ALWAYS_INLINE const char *scan_name(const char *text) {
    for (;; text += 16) {
        ByteVector bytes = bytes_load(text);
        ByteVector letters = bytes_within(bytes_or(bytes, bytes_repeat(0x20)), 'a', 'z');
        ByteVector others = bytes_or(bytes_within(bytes, '0', '9'), bytes_equal(bytes, '_'));
        ByteMask stops = mask_of_others(bytes_or(letters, others));
        if (stops)
            return text + mask_first(stops);
    }
}

// Skips spaces and tabs.
static ALWAYS_INLINE const char *scan_blanks(const char *text) {
    for (;; text += 16) {
        ByteVector bytes = bytes_load(text);
        ByteVector blanks = bytes_or(bytes_equal(bytes, ' '), bytes_equal(bytes, '\t'));
        ByteMask stops = mask_of_others(blanks);
        if (stops)
            return text + mask_first(stops);
    }
}

static inline ByteVector scan_stops(const char *text, char first, char second) {
    ByteVector bytes = bytes_load(text);
    ByteVector wanted = bytes_or(bytes_equal(bytes, first), bytes_equal(bytes, second));
    return bytes_or(wanted, bytes_equal(bytes, 0));
}

// Finds the next of two bytes, or a NUL.
static inline const char *scan_until(const char *text, char first, char second) {
    for (;; text += 32) {
        uint32_t stops =
            bits_of_matches(scan_stops(text, first, second), scan_stops(text + 16, first, second));
        if (stops)
            return text + lowest_bit(stops);
    }
}

// Finds the next byte that is beyond ASCII, or is a carriage return or lower.
static inline const char *scan_printable(const char *text) {
    for (;; text += 16) {
        ByteMask stops = mask_of_matches(bytes_below(bytes_load(text), '\r' + 1));
        if (stops)
            return text + mask_first(stops);
    }
}

#else
#define scan_printable portable_scan_printable
#define scan_name portable_scan_name
#define scan_blanks portable_scan_blanks
#define scan_until portable_scan_until
#endif

#endif
