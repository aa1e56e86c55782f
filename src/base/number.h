// Numbers to and from text and narrow float formats: exact, and deaf to the locale.
#ifndef SWZ_BASE_NUMBER_H
#define SWZ_BASE_NUMBER_H

#include "base/big.h"
#include "base/text.h"

// How a format departs from the manner of IEEE 754. Those that do have at most eight bits.
typedef enum FloatStyle {
    FLOAT_IEEE,
    FLOAT_ONE_NAN, // there are no infinities, and only all ones is a NaN
    FLOAT_FINITE,  // every encoding is a number
    FLOAT_SCALE,   // as FLOAT_ONE_NAN, but of powers of two alone: no sign and no zero
    FLOAT_FIXED,   // as FLOAT_FINITE, but in two's complement
} FloatStyle;

// A binary floating-point format.
typedef struct FloatFormat {
    _Alignas(4) uint8_t exponent_bits; // so that the whole is read at once
    uint8_t fraction_bits;
    uint8_t style; // FloatStyle
} FloatFormat;

#define FLOAT_FORMAT_32 ((FloatFormat){8, 23, FLOAT_IEEE})
#define FLOAT_FORMAT_64 ((FloatFormat){11, 52, FLOAT_IEEE})

// Rounds to nearest, ties to even. Too large a value becomes an infinity; for want of one, a NaN;
// and for want of both, the largest number.
uint64_t float_encode(double value, FloatFormat format);
double float_decode(uint64_t bits, FloatFormat format);
// The encoding nearest to a fraction, as float_encode gives it. Both numbers are used up.
uint32_t float32_from_ratio(Big *numerator, Big *denominator);

// Reads digits in a base up to 16, and moves `*text` past them. False if they overflow 64 bits.
bool parse_digits(const char **text, uint32_t base, uint64_t *value);

// Reads `letter [sign] digits` in either case, if that stands at `*text`; else gives 0.
int64_t parse_exponent(const char **text, char letter);

// Reads `digits [. digits] [e [sign] digits]` as the nearest double, and moves `*text` past it.
double parse_decimal(const char **text);
// The encoding nearest to the decimal at `text`, for which parse_decimal gave `nearest`.
uint64_t decimal_encode(const char *text, double nearest, FloatFormat format);

// Appends the fewest digits that read back as the same value of the format, with a point or an
// exponent; or "inf" or "nan".
void format_float(Text *out, double value, FloatFormat format);

#endif
