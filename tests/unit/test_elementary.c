// The elementary functions, held to the C library's for long double.

#include "base/elementary.h"
#include "support.h"

#include <float.h>
#include <math.h>

typedef struct Function {
    const char *name;
    double (*unary)(double);
    long double (*exact_unary)(long double);
    double (*binary)(double, double);
    long double (*exact_binary)(long double, long double);
} Function;

#define UNARY(name) \
    { #name, real_##name, name##l, NULL, NULL }
#define BINARY(name) \
    { #name, NULL, NULL, real_##name, name##l }

static const Function FUNCTIONS[] = {
    UNARY(exp),  UNARY(exp2), UNARY(log),   UNARY(log2),  BINARY(pow),  UNARY(sinh),
    UNARY(cosh), UNARY(tanh), UNARY(asinh), UNARY(acosh), UNARY(atanh), UNARY(sin),
    UNARY(cos),  UNARY(tan),  UNARY(asin),  UNARY(acos),  UNARY(atan),  BINARY(atan2),
};

static bool is_near_enough(double actual, long double exact) {
    double nearest = (double)exact;
    if (isnan(nearest))
        return isnan(actual);
    if (actual == nearest || isinf(nearest) || exact == 0)
        return actual == nearest && !signbit(actual) == !signbit(nearest);
    // A subnormal result is rounded twice.
    double units = LDBL_MANT_DIG == DBL_MANT_DIG ? 3 : fabs(nearest) <= DBL_MIN ? 1 : 0.503;
    return fabsl(actual - exact) <= (long double)units * fabs(nextafter(nearest, actual) - nearest);
}

static void assert_all_are_near(double x, double y) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        const Function *each = &FUNCTIONS[i];
        double actual = each->unary ? each->unary(x) : each->binary(x, y);
        long double exact = each->unary ? each->exact_unary(x) : each->exact_binary(x, y);
        if (!is_near_enough(actual, exact))
            fail_msg("%s of %a (and %a) is %a, not %a", each->name, x, y, actual, (double)exact);
    }
}

static void edges_are_as_in_c(void **state) {
    (void)state;
    // 0x1.6ac5b262ca1ffp849 is the double that is nearest to a multiple of pi / 2.
    static const double edges[] = {0,
                                   0x1p-1074,
                                   DBL_MIN,
                                   0x1p-27,
                                   0.5,
                                   1 - 0x1p-53,
                                   1,
                                   1 + 0x1p-52,
                                   0x1.921fb54442d18p0,
                                   2,
                                   3,
                                   0x1.921fb54442d18p1,
                                   10,
                                   20,
                                   709.78,
                                   709.79,
                                   710.4,
                                   710.5,
                                   745,
                                   1023,
                                   1024,
                                   1074,
                                   1999,
                                   0x1p53 - 1,
                                   0x1p60,
                                   0x1.6ac5b262ca1ffp849,
                                   DBL_MAX,
                                   INFINITY,
                                   NAN};
    for (size_t i = 0; i < 2 * COUNT_OF(edges); i++) {
        for (size_t j = 0; j < 2 * COUNT_OF(edges); j++)
            assert_all_are_near(i % 2 ? -edges[i / 2] : edges[i / 2],
                                j % 2 ? -edges[j / 2] : edges[j / 2]);
    }
}

// Of either sign, with a binary exponent within `reach` of 0.
static double random_within(uint64_t *seed, uint32_t reach) {
    uint64_t bits = next_random(seed);
    int exponent = (int)(next_random(seed) % (2 * reach)) - (int)reach;
    return ldexp((bits & 1 ? -1 : 1) * (1 + (double)(bits >> 12) * 0x1p-52), exponent);
}

static void results_are_the_nearest(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        static const uint32_t reaches[] = {2, 10, 64, 1024};
        for (size_t r = 0; r < COUNT_OF(reaches); r++) {
            double x = random_within(&seed, reaches[r]);
            assert_all_are_near(x, random_within(&seed, reaches[r]));
        }
        double small = random_within(&seed, 25) * 0x1p-26;
        assert_all_are_near(1 + small, random_within(&seed, 9) / small);
    }
}

static void exact_powers_are_exact(void **state) {
    (void)state;
    for (int n = -1074; n < 1024; n++) {
        assert_true(real_exp2(n) == ldexp(1, n));
        assert_true(real_pow(2, n) == ldexp(1, n));
        assert_true(real_log2(ldexp(1, n)) == n);
    }
    for (int n = 1; n < 1000; n++) {
        assert_true(real_pow(-n, 5) == -(double)n * n * n * n * n);
        assert_true(real_pow(n * n, 0.5) == n);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_are_as_in_c),
        cmocka_unit_test(results_are_the_nearest),
        cmocka_unit_test(exact_powers_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
