// As much of cmocka as the scanner's tests use. Debian has no cmocka for its cross compilers.
#ifndef SWZ_TESTS_CROSS_CMOCKA_H
#define SWZ_TESTS_CROSS_CMOCKA_H

#include <stdio.h>
#include <stdlib.h>

struct CMUnitTest {
    const char *name;
    void (*run)(void **state);
};

static inline void check_that(int holds, const char *claim, int line) {
    if (!holds) {
        printf("FAILED on line %d: %s\n", line, claim);
        exit(EXIT_FAILURE);
    }
}

static inline int run_tests(const struct CMUnitTest *tests, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tests[i].run(NULL);
        printf("passed %s\n", tests[i].name);
    }
    return EXIT_SUCCESS;
}

#define assert_true(claim) check_that(claim, #claim, __LINE__)
#define assert_int_equal(a, b) assert_true((a) == (b))
#define assert_ptr_equal(a, b) assert_true((a) == (b))
#define cmocka_unit_test(test) \
    { #test, test }
#define cmocka_run_group_tests(tests, set_up, tear_down) \
    run_tests(tests, sizeof(tests) / sizeof(tests)[0])

#endif
