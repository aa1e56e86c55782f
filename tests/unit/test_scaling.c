// Long flat code, and trees of calls that would double at each level if they were inlined, take
// memory and time in proportion to their length, in every target, optimized or not.

#include "patterns.h"

// Only an optimized build's time is measured. Its memory says as much in any other.
#if defined(NDEBUG) && !defined(ARENA_SANITIZED)
#define IS_TIMED true
#define SHORT_COUNT 500
#else
#define IS_TIMED false
#define SHORT_COUNT 60
#endif

enum {
    GROWTH = 16, // which would cost 256 times as much if the cost were quadratic
    MOST_MEMORY_GROWTH = 48,
    MOST_TIME_GROWTH = 90,
    MOST_TRIES = 5
};

static Cost cost_of(const Pattern *pattern, int count, swz_options options) {
    swz_result *result = compile_pattern(pattern, count, options);
    assert_string_equal(result->log, "");
    assert_int_equal(result->status, SWZ_OK);
    swz_result_free(result);
    return last_cost;
}

static void assert_linear(const Pattern *pattern, swz_options options) {
    Cost small = cost_of(pattern, SHORT_COUNT, options);
    Cost large = cost_of(pattern, SHORT_COUNT * GROWTH, options);
    assert_in_range(large.bytes / small.bytes, 0, MOST_MEMORY_GROWTH);
    // Noise only makes a run longer, so one that is quick enough settles it.
    for (int tries = 1; IS_TIMED && large.seconds > MOST_TIME_GROWTH * small.seconds; tries++) {
        if (tries == MOST_TRIES)
            fail_msg("%s: %.0f times as long", pattern->name, large.seconds / small.seconds);
        large = cost_of(pattern, SHORT_COUNT * GROWTH, options);
    }
}

static void assert_all_linear(swz_language language, const Pattern *patterns, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (swz_target target = 0; target <= SWZ_TARGET_MSL; target++) {
            swz_options options = {.language = language, .target = target};
            assert_linear(&patterns[i], options);
            options.flags = SWZ_OPTIMIZE;
            assert_linear(&patterns[i], options);
        }
    }
}

static void glsl_is_linear(void **state) {
    (void)state;
    static const Pattern patterns[] = {
        {"sum", GLSL_MAIN "int v = x; x = v", " * v + a[v & 3]", ";}", "", ""},
        {"variables and branches", GLSL_MAIN "int v0 = x;", "int v$ = 0; if (v@ > @) v$ = x;",
         "x = v@; }", "", ""},
        {"loops", GLSL_MAIN, "for (int i = 0; i < 3; i++) x += a[i] * @;", "}", "", ""},
        {"returns", GLSL_MAIN, "if (x == @) return; x += a[1];", "}", "", ""},
        {"cases", GLSL_MAIN "switch (x) {", "case @: a[1] *= $; break;", "}}", "", ""},
        {"globals", GLSL_START "const int c0 = 1;", "const int c$ = c@ + 1; int g@ = c@;",
         "void main() { x = c@ + g0; }", "", ""},
        {"a chain of calls", GLSL_START "void f0() { x++; }", "void f$() { a[1] *= x; f@(); }",
         "void main() { f@(); }", "", ""},
        {"a tree of calls", GLSL_START "int f0(int v) { return v * x; }",
         "int f$(int v) { return f@(v) + f@(v + 1); }", "void main() { x = f@(x); }", "", ""},
    };
    assert_all_linear(SWZ_LANGUAGE_GLSL, patterns, COUNT_OF(patterns));
}

static void wgsl_is_linear(void **state) {
    (void)state;
    static const Pattern patterns[] = {
        {"stores", WGSL_MAIN, "a[x] = x / a[@ & 3];", "x = a[x]; }", "", ""},
        {"a tree of calls", WGSL_START "fn f0(p: ptr<private, i32>) { *p += x; }",
         "fn f$(p: ptr<private, i32>) { f@(p); f@(p); }", WGSL_ENTRY "f@(&a[x]); x = a[0]; }", "",
         ""},
    };
    assert_all_linear(SWZ_LANGUAGE_WGSL, patterns, COUNT_OF(patterns));
}

static void kage_is_linear(void **state) {
    (void)state;
    static const Pattern patterns[] = {
        {"variables", KAGE_MAIN "v0 := x\n", "v$ := v@ * x % 7\n", "x = v@" KAGE_END, "", ""},
        {"a tree of calls", KAGE_START "func f0(v int) int { return v * U }\n",
         "func f$(v int) int { return f@(v) + f@(v + 1) }\n",
         "func Fragment() vec4 { return vec4(float(f@(U))) }", "", ""},
    };
    assert_all_linear(SWZ_LANGUAGE_KAGE, patterns, COUNT_OF(patterns));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glsl_is_linear),
        cmocka_unit_test(wgsl_is_linear),
        cmocka_unit_test(kage_is_linear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
