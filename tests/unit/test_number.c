// Numbers to and from text and narrow formats, held to the C library and the processor.

#include "base/number.h"
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const FloatFormat HALF = {5, 10, FLOAT_IEEE};
static const FloatFormat BRAIN_FLOAT = {8, 7, FLOAT_IEEE};

static double random_double(uint64_t *seed) {
    uint64_t bits = next_random(seed);
    double value;
    memcpy(&value, &bits, sizeof value);
    return isfinite(value) ? value : 1;
}

static void assert_parses_as_strtod(const char *text) {
    char *expected_end;
    double expected = strtod(text, &expected_end);
    const char *end = text;
    double actual = parse_decimal(&end);
    if (actual != expected || end != expected_end)
        fail_msg("%s: read %a, expected %a", text, actual, expected);
}

static void hard_decimals_parse_as_strtod(void **state) {
    (void)state;
    static const char *const texts[] = {"0",
                                        "0.0e999999999999999999999",
                                        ".5",
                                        "5.",
                                        "1.5f",
                                        "1.2.3",
                                        "1e",
                                        "1e+",
                                        "1E-2",
                                        "1e22",
                                        "1e23",
                                        "9007199254740993",
                                        "9007199254740993.0000000000000000001",
                                        "2.2250738585072011e-308",
                                        "4.9e-324",
                                        "2.4703282292062327e-324",
                                        "2.4703282292062328e-324",
                                        "1.7976931348623158e308",
                                        "1.7976931348623159e308",
                                        "1e99999999999999999999",
                                        "1e-99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_parses_as_strtod(texts[i]);
}

static void random_decimals_parse_as_strtod(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 4000; round++) {
        char text[1024];
        uint32_t length = 2 + random_below(&seed, round % 50 ? 22 : 900);
        for (uint32_t i = 0; i < length; i++)
            text[i] = (char)('0' + random_below(&seed, 10));
        text[random_below(&seed, length)] = '.';
        uint32_t reach = round % 2 ? 25 : 360;
        snprintf(text + length, 16, "e%d", (int)random_below(&seed, 2 * reach) - (int)reach);
        assert_parses_as_strtod(text);
    }
}

static void a_distant_digit_breaks_a_tie(void **state) {
    Text text = text_create(*state);
    text_append(&text, "9007199254740993.");
    text_append_repeated(&text, '0', 2000);
    assert_parses_as_strtod(text_string(&text));
    text_append(&text, "1");
    assert_parses_as_strtod(text_string(&text));
}

static void digits_parse_up_to_64_bits(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t base;
        bool fits;
        uint64_t value;
        const char *rest;
    } rows[] = {
        {"123u", 10, true, 123, "u"},
        {"178", 8, true, 15, "8"},
        {"fFg", 16, true, 255, "g"},
        {"18446744073709551615", 10, true, UINT64_MAX, ""},
        {"18446744073709551616", 10, false, 0, ""},
        {"ffffffffffffffff", 16, true, UINT64_MAX, ""},
        {"10000000000000000;", 16, false, 0, ";"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *text = rows[i].text;
        uint64_t value;
        assert_int_equal(parse_digits(&text, rows[i].base, &value), rows[i].fits);
        assert_string_equal(text, rows[i].rest);
        if (rows[i].fits)
            assert_int_equal(value, rows[i].value);
    }
}

static const char *printed(Arena *arena, double value, FloatFormat format) {
    Text text = text_create(arena);
    format_float(&text, value, format);
    return text_string(&text);
}

static void floats_print_with_the_fewest_digits(void **state) {
    assert_string_equal(printed(*state, 0.1f, FLOAT_FORMAT_32), "0.1");
    assert_string_equal(printed(*state, 0.1f, FLOAT_FORMAT_64), "0.10000000149011612");
    assert_string_equal(printed(*state, 100, FLOAT_FORMAT_32), "100.0");
    assert_string_equal(printed(*state, -0.0, FLOAT_FORMAT_32), "-0.0");
    assert_string_equal(printed(*state, 1.5e-7, FLOAT_FORMAT_64), "1.5e-7");
    assert_string_equal(printed(*state, 1e30, FLOAT_FORMAT_64), "1e30");
    assert_string_equal(printed(*state, 0.333251953125, HALF), "0.3333");
    assert_string_equal(printed(*state, -INFINITY, HALF), "-inf");
    assert_string_equal(printed(*state, NAN, FLOAT_FORMAT_32), "nan");
}

static void printed_floats_read_back(void **state) {
    uint64_t seed = 2;
    for (int round = 0; round < 300; round++) {
        double wide = random_double(&seed);
        assert_true(strtod(printed(*state, wide, FLOAT_FORMAT_64), NULL) == wide);
        double narrow = float_decode(random_below(&seed, 0x7F800000), FLOAT_FORMAT_32);
        assert_true(strtof(printed(*state, narrow, FLOAT_FORMAT_32), NULL) == narrow);
    }
}

static void single_precision_rounds_as_the_processor_does(void **state) {
    (void)state;
    uint64_t seed = 3;
    for (int round = 0; round < 50000; round++) {
        int exponent;
        double fraction = frexp(random_double(&seed), &exponent);
        double value = ldexp(fraction, exponent % 160);
        float expected = (float)value;
        uint32_t bits;
        memcpy(&bits, &expected, sizeof bits);
        assert_int_equal(float_encode(value, FLOAT_FORMAT_32), bits);
        assert_true(float_decode(bits, FLOAT_FORMAT_32) == expected);
    }
}

static void assert_every_value_rounds_to_even(FloatFormat format) {
    uint64_t infinity = (BIT64(format.exponent_bits) - 1) << format.fraction_bits;
    for (uint64_t bits = 0; bits + 1 < infinity; bits++) {
        double value = float_decode(bits, format);
        double middle = (value + float_decode(bits + 1, format)) / 2;
        assert_int_equal(float_encode(value, format), bits);
        assert_int_equal(float_encode(-value, format), bits | 0x8000);
        assert_int_equal(float_encode(middle, format), bits + (bits & 1));
        assert_int_equal(float_encode(nextafter(middle, 0), format), bits);
        assert_int_equal(float_encode(nextafter(middle, INFINITY), format), bits + 1);
    }
    assert_true(isinf(float_decode(infinity, format)));
    assert_true(isnan(float_decode(float_encode(NAN, format), format)));
}

static void narrow_floats_round_to_even(void **state) {
    (void)state;
    assert_int_equal(float_encode(1, HALF), 0x3C00);
    assert_int_equal(float_encode(0x1p-24, HALF), 1);
    assert_int_equal(float_encode(65519.9, HALF), 0x7BFF);
    assert_int_equal(float_encode(65520, HALF), 0x7C00);
    assert_int_equal(float_encode(1, BRAIN_FLOAT), 0x3F80);
    assert_every_value_rounds_to_even(HALF);
    assert_every_value_rounds_to_even(BRAIN_FLOAT);
}

static void small_floats_have_their_ranges(void **state) {
    static const struct {
        FloatFormat format;
        uint32_t last; // the encoding of the largest number
        double largest;
        double second; // what the encoding 1 stands for
    } rows[] = {
        {{4, 3, FLOAT_ONE_NAN}, 0x7E, 448, 0x1p-9},
        {{3, 2, FLOAT_FINITE}, 0x1F, 28, 0.0625},
        {{2, 3, FLOAT_FINITE}, 0x1F, 7.5, 0.125},
        {{2, 1, FLOAT_FINITE}, 7, 6, 0.5},
        {{8, 0, FLOAT_SCALE}, 0xFE, 0x1p127, 0x1p-126},
        {{1, 6, FLOAT_FIXED}, 0x7F, 127.0 / 64, 1.0 / 64},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        FloatFormat format = rows[i].format;
        assert_true(float_decode(rows[i].last, format) == rows[i].largest);
        assert_true(float_decode(1, format) == rows[i].second);
        for (uint64_t bits = 0; bits < rows[i].last; bits++) {
            double value = float_decode(bits, format);
            double middle = (value + float_decode(bits + 1, format)) / 2;
            assert_int_equal(float_encode(middle, format), bits + (bits & 1));
            assert_int_equal(float_encode(nextafter(middle, 0), format), bits);
            assert_int_equal(float_encode(nextafter(middle, INFINITY), format), bits + 1);
            if (format.style != FLOAT_SCALE)
                assert_true(float_decode(float_encode(-value, format), format) == -value);
        }
        double beyond = float_decode(float_encode(INFINITY, format), format);
        bool has_nan = format.style == FLOAT_ONE_NAN || format.style == FLOAT_SCALE;
        assert_true(has_nan ? isnan(beyond) : beyond == rows[i].largest);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hard_decimals_parse_as_strtod),
        cmocka_unit_test(random_decimals_parse_as_strtod),
        ARENA_TEST(a_distant_digit_breaks_a_tie),
        cmocka_unit_test(digits_parse_up_to_64_bits),
        ARENA_TEST(floats_print_with_the_fewest_digits),
        ARENA_TEST(printed_floats_read_back),
        cmocka_unit_test(single_precision_rounds_as_the_processor_does),
        cmocka_unit_test(narrow_floats_round_to_even),
        cmocka_unit_test(small_floats_have_their_ranges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
