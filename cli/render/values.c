// Reads numbers from the command line into the bytes that a shader sees.

#include "scene.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    uint8_t size;
    uint8_t fraction_bits; // of a float
    bool is_signed;
    char description[32];
} SCALARS[] = {
    [SWZ_SCALAR_BOOL] = {4, 0, false, "0 or 1"},
    [SWZ_SCALAR_I8] = {1, 0, true, "8-bit integers"},
    [SWZ_SCALAR_U8] = {1, 0, false, "8-bit unsigned integers"},
    [SWZ_SCALAR_I16] = {2, 0, true, "16-bit integers"},
    [SWZ_SCALAR_U16] = {2, 0, false, "16-bit unsigned integers"},
    [SWZ_SCALAR_I32] = {4, 0, true, "32-bit integers"},
    [SWZ_SCALAR_U32] = {4, 0, false, "32-bit unsigned integers"},
    [SWZ_SCALAR_I64] = {8, 0, true, "64-bit integers"},
    [SWZ_SCALAR_U64] = {8, 0, false, "64-bit unsigned integers"},
    [SWZ_SCALAR_BF16] = {2, 7, true, "finite 16-bit floats"},
    [SWZ_SCALAR_F16] = {2, 10, true, "finite 16-bit floats"},
    [SWZ_SCALAR_F32] = {4, 23, true, "finite 32-bit floats"},
    [SWZ_SCALAR_F64] = {8, 52, true, "finite 64-bit floats"},
};

uint32_t scalar_size(swz_scalar scalar) {
    return scalar < SWZ_SCALAR_E5M2 ? SCALARS[scalar].size : 1;
}

size_t count_values(const char *values) {
    size_t count = 1;
    for (; *values; values++)
        count += *values == ',';
    return count;
}

// Each reader returns false if the number is out of range, and leaves `*end` where it stopped.

static bool read_float(const char *text, char **end, swz_scalar scalar, uint64_t *bits) {
    int width = 8 * SCALARS[scalar].size;
    int fraction_bits = SCALARS[scalar].fraction_bits;
    int bias = (1 << (width - fraction_bits - 2)) - 1;
    double value = strtod(text, end);
    if (!isfinite(value) || fabs(value) >= ldexp(2, bias))
        return false;
    // The leading bit of a normal number, and any carry from rounding, add to the exponent.
    int exponent = fabs(value) < ldexp(1, 1 - bias) ? 1 - bias : ilogb(value);
    uint64_t significand = (uint64_t)nearbyint(ldexp(fabs(value), fraction_bits - exponent));
    uint64_t magnitude = ((uint64_t)(exponent + bias - 1) << fraction_bits) + significand;
    *bits = (uint64_t)(signbit(value) != 0) << (width - 1) | magnitude;
    return magnitude >> fraction_bits <= 2 * (uint64_t)bias;
}

static bool read_integer(const char *text, char **end, swz_scalar scalar, uint64_t *bits) {
    bool is_signed = SCALARS[scalar].is_signed;
    uint64_t largest = UINT64_MAX >> (64 - 8 * SCALARS[scalar].size + is_signed);
    bool is_negative = text[strspn(text, " ")] == '-';
    errno = 0;
    *bits = strtoull(text, end, 10);
    uint64_t magnitude = is_negative ? 0 - *bits : *bits;
    if (scalar == SWZ_SCALAR_BOOL)
        largest = 1;
    return errno == 0 && magnitude <= (!is_negative ? largest : is_signed ? largest + 1 : 0);
}

void store_value(void *memory, swz_scalar scalar, const char **values, const char *owner) {
    if (scalar >= SWZ_SCALAR_E5M2)
        fail("%s has 8-bit floats, which cannot be set", owner);
    const char *text = *values;
    size_t length = strcspn(text, ",");
    char *end;
    uint64_t bits = 0;
    bool fits = SCALARS[scalar].fraction_bits ? read_float(text, &end, scalar, &bits)
                                              : read_integer(text, &end, scalar, &bits);
    if (!fits || end == text || end + strspn(end, " ") != text + length)
        fail("%s takes %s, not '%.*s'", owner, SCALARS[scalar].description, (int)length, text);
    *values = text + length + (text[length] == ',');

    union {
        uint8_t one;
        uint16_t two;
        uint32_t four;
        uint64_t eight;
    } bytes = {.eight = bits};
    uint32_t size = SCALARS[scalar].size;
    if (size == 1)
        bytes.one = (uint8_t)bits;
    else if (size == 2)
        bytes.two = (uint16_t)bits;
    else if (size == 4)
        bytes.four = (uint32_t)bits;
    memcpy(memory, &bytes, size);
}
