// vsnprintf, without the files, locales and wide characters that wasi-libc's draws in. It has %c,
// %s, %d, %u, %o, %x and %X, with a width, '0', 'll' and 'z'; %.*s; and %.*e from 0 up. All else
// traps.

#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef struct Sink {
    char *bytes;
    size_t capacity;
    size_t length; // of all that was put, whether it fitted or not
} Sink;

typedef struct Conversion {
    char padding;
    size_t width;
    size_t precision;
    bool is_long;
    char kind;
} Conversion;

static void put(Sink *sink, char character) {
    if (sink->length + 1 < sink->capacity)
        sink->bytes[sink->length] = character;
    sink->length++;
}

static void put_integer(Sink *sink, uint64_t value, const Conversion *conversion) {
    char kind = conversion->kind;
    unsigned base = kind == 'o' ? 8 : kind == 'x' || kind == 'X' ? 16 : 10;
    bool is_negative = kind == 'd' && (int64_t)value < 0;
    char digits[24];
    size_t count = 0;
    for (value = is_negative ? 0 - value : value; value || !count; value /= base)
        digits[count++] = (kind == 'X' ? "0123456789ABCDEF" : "0123456789abcdef")[value % base];
    if (is_negative && conversion->padding == '0')
        put(sink, '-');
    for (size_t used = count + is_negative; used < conversion->width; used++)
        put(sink, conversion->padding);
    if (is_negative && conversion->padding != '0')
        put(sink, '-');
    while (count)
        put(sink, digits[--count]);
}

// A whole number, from its last digit. The smallest double times a power of ten has the most.
typedef struct Decimal {
    uint8_t digits[816];
    int count;
} Decimal;

static void multiply_and_add(Decimal *number, uint64_t factor, uint64_t addend, int first_digit) {
    for (int i = first_digit; i < number->count || addend; i++) {
        addend += i < number->count ? number->digits[i] * factor : 0;
        number->digits[i] = (uint8_t)(addend % 10);
        addend /= 10;
        number->count += i == number->count;
    }
}

static void put_scientific(Sink *sink, double value, int precision) {
    if (signbit(value) || !isfinite(value) || precision < 0)
        __builtin_trap();
    int twos;
    uint64_t significand = (uint64_t)ldexp(frexp(value, &twos), 53);
    twos = value == 0 ? 0 : twos - 53;
    Decimal number = {.count = 1};
    multiply_and_add(&number, 1, significand, 0);
    for (int rest = twos < 0 ? -twos : twos; rest > 0;) {
        uint64_t factor = 1;
        for (; rest > 0 && factor < 1ULL << 56; rest--)
            factor *= twos < 0 ? 5 : 2;
        multiply_and_add(&number, factor, 0, 0);
    }

    int last_kept = number.count - 1 - precision;
    if (last_kept > 0) {
        bool breaks_tie = number.digits[last_kept] & 1;
        for (int i = 0; i < last_kept - 1; i++)
            breaks_tie |= number.digits[i] != 0;
        multiply_and_add(&number, 1, number.digits[last_kept - 1] + breaks_tie > 5, last_kept);
    }
    for (int i = 0; i <= precision; i++) {
        if (i == 1)
            put(sink, '.');
        put(sink, (char)('0' + (i < number.count ? number.digits[number.count - 1 - i] : 0)));
    }
    int tens = number.count - 1 + (twos < 0 ? twos : 0);
    put(sink, 'e');
    put(sink, tens < 0 ? '-' : '+');
    put_integer(sink, (uint64_t)(tens < 0 ? -tens : tens), &(Conversion){'0', 2, .kind = 'u'});
}

static Conversion read_conversion(const char **pattern, va_list *arguments) {
    const char *at = *pattern;
    Conversion conversion = {.padding = *at == '0' ? '0' : ' ', .precision = SIZE_MAX};
    for (; *at >= '0' && *at <= '9'; at++)
        conversion.width = 10 * conversion.width + (size_t)(*at - '0');
    if (strncmp(at, ".*", 2) == 0) {
        conversion.precision = (size_t)va_arg(*arguments, int);
        at += 2;
    }
    conversion.is_long = strncmp(at, "ll", 2) == 0;
    at += conversion.is_long ? 2 : *at == 'z';
    conversion.kind = *at;
    *pattern = at + 1;
    return conversion;
}

static void put_argument(Sink *sink, const Conversion *conversion, va_list *arguments) {
    if (conversion->width && !strchr("duoxX", conversion->kind))
        __builtin_trap();
    switch (conversion->kind) {
    case '%':
        put(sink, '%');
        break;
    case 'c':
        put(sink, (char)va_arg(*arguments, int));
        break;
    case 's': {
        const char *text = va_arg(*arguments, const char *);
        for (size_t i = 0; i < conversion->precision && text[i]; i++)
            put(sink, text[i]);
        break;
    }
    case 'd':
    case 'u':
    case 'o':
    case 'x':
    case 'X': {
        int64_t value =
            conversion->is_long ? va_arg(*arguments, long long) : va_arg(*arguments, int);
        bool is_whole = conversion->is_long || conversion->kind == 'd';
        put_integer(sink, is_whole ? (uint64_t)value : (uint32_t)value, conversion);
        break;
    }
    case 'e':
        put_scientific(sink, va_arg(*arguments, double), (int)conversion->precision);
        break;
    default:
        __builtin_trap();
    }
}

int vsnprintf(char *out, size_t capacity, const char *pattern, va_list arguments) {
    Sink sink = {out, capacity, 0};
    while (*pattern) {
        if (*pattern++ == '%') {
            Conversion conversion = read_conversion(&pattern, &arguments);
            put_argument(&sink, &conversion, &arguments);
        } else {
            put(&sink, pattern[-1]);
        }
    }
    if (capacity)
        out[sink.length < capacity ? sink.length : capacity - 1] = '\0';
    return (int)sink.length;
}
