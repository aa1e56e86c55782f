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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_end_alike),
        cmocka_unit_test(blanks_end_alike),
        cmocka_unit_test(searches_end_alike),
        cmocka_unit_test(printable_runs_end_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
