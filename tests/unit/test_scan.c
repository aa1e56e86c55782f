// The vector scanners must stop where the portable ones do.

#include "base/scan.h"
#include "support.h"

enum {
    RUN_LENGTH = 40
};

// Puts each byte at each place in a run of `filler` that spans several vectors.
static void for_every_stop(const char *filler, void (*check)(const char *text)) {
    for (int byte = 0; byte < 256; byte++) {
        for (size_t place = 0; place < RUN_LENGTH; place++) {
            char text[RUN_LENGTH + 1 + SCAN_PADDING];
            for (size_t i = 0; i < sizeof text; i++)
                text[i] = filler[i % strlen(filler)];
            text[place] = (char)byte;
            text[RUN_LENGTH] = '\0';
            check(text);
        }
    }
}

static void check_name(const char *text) {
    const char *name_bytes = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    assert_ptr_equal(portable_scan_name(text), text + strspn(text, name_bytes));
    assert_ptr_equal(scan_name(text), portable_scan_name(text));
}

static void check_blanks(const char *text) {
    assert_ptr_equal(portable_scan_blanks(text), text + strspn(text, " \t"));
    assert_ptr_equal(scan_blanks(text), portable_scan_blanks(text));
}

static void check_until(const char *text) {
    assert_ptr_equal(portable_scan_until(text, '*', '\n'), text + strcspn(text, "*\n"));
    assert_ptr_equal(scan_until(text, '*', '\n'), portable_scan_until(text, '*', '\n'));
}

static void check_printable(const char *text) {
    const char *end = text;
    while ((unsigned char)*end > '\r' && (unsigned char)*end < 0x80)
        end++;
    assert_ptr_equal(portable_scan_printable(text), end);
    assert_ptr_equal(scan_printable(text), end);
}

static void printable_runs_end_alike(void **state) {
    (void)state;
    for_every_stop("a ~\x0E", check_printable);
}

static void names_end_alike(void **state) {
    (void)state;
    for_every_stop("azAZ09_", check_name);
}

static void blanks_end_alike(void **state) {
    (void)state;
    for_every_stop(" \t ", check_blanks);
}

static void searches_end_alike(void **state) {
    (void)state;
    for_every_stop("a \xFF/", check_until);
}

// Runs of every length, at every alignment, with strays that are dense in some and rare in others.
static void random_texts_scan_alike(void **state) {
    (void)state;
    static const char *const fillers[] = {"azAZ09_", " \t", "a ~/*"};
    uint64_t seed = 1;
    for (uint32_t round = 0; round < 600; round++) {
        const char *filler = fillers[round % COUNT_OF(fillers)];
        char text[200 + SCAN_PADDING];
        uint32_t rarity = 2 + random_below(&seed, 100);
        for (size_t i = 0; i < sizeof text; i++) {
            text[i] = filler[random_below(&seed, (uint32_t)strlen(filler))];
            if (random_below(&seed, rarity) == 0)
                text[i] = (char)next_random(&seed);
        }
        uint32_t length = random_below(&seed, sizeof text - SCAN_PADDING);
        text[length] = '\0';
        char first = (char)next_random(&seed);
        char second = text[random_below(&seed, length + 1)];
        for (const char *start = text; start <= text + length; start++) {
            check_name(start);
            check_blanks(start);
            check_printable(start);
            assert_ptr_equal(scan_until(start, first, second),
                             portable_scan_until(start, first, second));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_end_alike),         cmocka_unit_test(blanks_end_alike),
        cmocka_unit_test(searches_end_alike),      cmocka_unit_test(printable_runs_end_alike),
        cmocka_unit_test(random_texts_scan_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
