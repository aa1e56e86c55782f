// Numbers to and from text and narrow float formats: exact, and deaf to the locale.
#ifndef SWZ_BASE_NUMBER_H
#define SWZ_BASE_NUMBER_H

#include "base/big.h"
#include "base/text.h"

// A binary floating-point format in the manner of IEEE 754.
typedef struct FloatFormat {
    uint8_t exponent_bits;
    uint8_t fraction_bits;
} FloatFormat;

#define FLOAT_FORMAT_32 ((FloatFormat){8, 23})
#define FLOAT_FORMAT_64 ((FloatFormat){11, 52})

// Rounds to nearest, ties to even. Too large a value becomes an infinity.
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

// Appends the fewest digits that read back as the same value of the format, with a point or an
// exponent; or "inf" or "nan".
void format_float(Text *out, double value, FloatFormat format);

#endif
