#include "front/glsl/literal.h"

#include "base/scan.h"

static const struct {
    char lower[3];
    char upper[3];
    uint8_t scalar;
} SUFFIXES[] = {
    {"", "", SCALAR_I32},     {"", "", SCALAR_F32},     {"u", "U", SCALAR_U32},
    {"f", "F", SCALAR_F32},   {"l", "L", SCALAR_I64},   {"ul", "UL", SCALAR_U64},
    {"uL", "Ul", SCALAR_U64}, {"s", "S", SCALAR_I16},   {"us", "US", SCALAR_U16},
    {"uS", "Us", SCALAR_U16}, {"lf", "LF", SCALAR_F64}, {"hf", "HF", SCALAR_F16},
    {"lF", "Lf", SCALAR_F64}, {"hF", "Hf", SCALAR_F16},
};

static const char MICROSCALING_SUFFIXES[][8] = {"fe3m2", "fe2m3", "fe2m1", "fue8m0", "fmxint8"};

static bool is_suffix(const char *text, const char suffix[3]) {
    return text[0] == suffix[0] && (!text[0] || (text[1] == suffix[1] && (!text[1] || !text[2])));
}

static Scalar suffix_scalar(const char *suffix, bool wants_float) {
    for (uint32_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (is_float(SUFFIXES[i].scalar) == wants_float &&
            (is_suffix(suffix, SUFFIXES[i].lower) || is_suffix(suffix, SUFFIXES[i].upper)))
            return SUFFIXES[i].scalar;
    }
    for (uint32_t i = 0; wants_float && i < COUNT_OF(MICROSCALING_SUFFIXES); i++) {
        if (strcmp(suffix, MICROSCALING_SUFFIXES[i]) == 0)
            return (Scalar)(SCALAR_E3M2 + i);
    }
    return SCALAR_NONE;
}

static Literal malformed(const char *fault) {
    return (Literal){SCALAR_I32, 0, fault};
}

static Literal read_float_literal(const char *text) {
    const char *digits = text;
    double value = parse_decimal(&text);
    Scalar scalar = suffix_scalar(text, true);
    if (scalar == SCALAR_NONE)
        return malformed((*text | 0x20) == 'e' ? "lacks its exponent" : "has an unknown suffix");
    return (Literal){scalar, decimal_encode(digits, value, float_format(scalar)), NULL};
}

Literal read_literal(const char *text) {
    const char *after_digits = text;
    while (is_digit(*after_digits))
        after_digits++;
    if (*after_digits == '.' || (*after_digits | 0x20) == 'e')
        return read_float_literal(text);

    uint32_t base = text[0] != '0' ? 10 : (text[1] | 0x20) == 'x' ? 16 : 8;
    const char *digits = base == 16 ? text + 2 : text;
    const char *suffix = digits;
    uint64_t value;
    bool fits = parse_digits(&suffix, base, &value);
    if (suffix == digits)
        return malformed("has no digits");
    if (is_digit(*suffix))
        return malformed("starts with 0, and so is octal, but has the digit 8 or 9");
    Scalar scalar = suffix_scalar(suffix, false);
    if (scalar == SCALAR_NONE) {
        bool is_float_suffix = suffix_scalar(suffix, true) != SCALAR_NONE;
        return malformed(is_float_suffix ? "needs a decimal point or an exponent to be a float"
                                         : "has an unknown suffix");
    }
    if (!fits || value >> (scalar_bits(scalar) - 1) > 1)
        return malformed("is too large for its type");
    return (Literal){scalar, value, NULL};
}

// Moves past an escape, whose backslash has been read.
static char read_escape(const char **text) {
    static const char letters[] = "abfnrtv";
    char first = *(*text)++;
    if (strchr(letters, first))
        return "\a\b\f\n\r\t\v"[strchr(letters, first) - letters];
    uint64_t code = (uint64_t)(first - '0');
    if (first == 'x')
        parse_digits(text, 16, &code);
    else if (code >= 8)
        return first;
    for (uint32_t i = 1; first != 'x' && i < 3 && **text >= '0' && **text <= '7'; i++)
        code = code * 8 + (uint64_t)(*(*text)++ - '0');
    return (char)code;
}

bool has_sound_escapes(const char *spelling) {
    for (const char *at = strchr(spelling, '\\'); at && at[1]; at = strchr(at + 2, '\\')) {
        bool is_sound = at[1] == 'x' ? at[2] && strchr("0123456789abcdefABCDEF", at[2])
                                     : strchr("abfnrtv01234567\\'\"?", at[1]) != NULL;
        if (!is_sound)
            return false;
    }
    return true;
}

Name read_string_literal(Names *names, Name spelling) {
    Text text = text_create(names->arena);
    for (const char *at = name_text(names, spelling); *at;) {
        char byte = *at++;
        if (byte == '\\' && *at)
            byte = read_escape(&at);
        text_append_bytes(&text, &byte, 1);
    }
    return intern_string(names, text_string(&text));
}
