// Long, deep and senseless sources, compiled in the 512 KiB of stack that the library promises.

#include "patterns.h"

static const swz_options WGSL = {.language = SWZ_LANGUAGE_WGSL};
static const swz_options KAGE = {.language = SWZ_LANGUAGE_KAGE};

typedef void Validator(const swz_result *result);

// A text target may have limits of its own, but must come to an end.
static void assert_written_or_refused(const Pattern *pattern, int count, swz_options options) {
    for (options.target = SWZ_TARGET_GLSL; options.target <= SWZ_TARGET_MSL; options.target++) {
        swz_result *result = compile_pattern(pattern, count, options);
        if (result->status != SWZ_OK) {
            print_message("%.200s", result->log);
            assert_refused(result, SWZ_ERROR_SHADER, "target");
        }
        swz_result_free(result);
    }
}

// spirv-val is worse than quadratic in the depth of branches and of calls. Where it would take too
// long, `validated_count` is less than `count`, and it judges that smaller module of the same form.
static void assert_compiles(const Pattern *pattern, int count, int validated_count,
                            swz_options options, Validator *assert_valid) {
    swz_result *validated = compile_pattern(pattern, validated_count, options);
    assert_valid(validated);
    if (count > validated_count) {
        swz_result *whole = compile_pattern(pattern, count, options);
        assert_string_equal(whole->log, "");
        assert_int_equal(whole->status, SWZ_OK);
        assert_true(whole->output_size > validated->output_size);
        swz_result_free(whole);
    }
    swz_result_free(validated);
    assert_written_or_refused(pattern, count, options);
}

static void long_flat_code_is_ordinary(void **state) {
    (void)state;
    static const struct {
        swz_language language;
        swz_target target;
        Validator *assert_valid;
        Pattern sum, branches, calls;
    } rows[] = {
        {SWZ_LANGUAGE_GLSL,
         SWZ_TARGET_SPIRV,
         assert_valid_spirv,
         {"sum", GLSL_MAIN "int v = x; x = v", " + v", ";}", "", ""},
         {"else if", GLSL_MAIN, "if (x == @) x = $; else ", "x = 0;}", "", ""},
         {"calls", GLSL_START "void f0() { x++; }\n", "void f$() { f@(); }\n",
          "void main() { f@(); }", "", ""}},
        {SWZ_LANGUAGE_WGSL,
         SWZ_TARGET_SPIRV,
         assert_valid_spirv,
         {"sum", WGSL_MAIN "let v = x; x = v", " + v", ";}", "", ""},
         {"else if", WGSL_MAIN, "if x == @ { x = $; } else ", "{ x = 0; }}", "", ""},
         {"calls", WGSL_START "fn f0() { x++; }\n", "fn f$() { f@(); }\n", WGSL_ENTRY "f@(); }", "",
          ""}},
        {SWZ_LANGUAGE_KAGE,
         SWZ_TARGET_SPIRV,
         assert_valid_spirv,
         {"sum", KAGE_MAIN "x = x", " + x", KAGE_END, "", ""},
         {"else if", KAGE_MAIN, "if y := x; y == @ { x = $ } else ", "{}" KAGE_END, "", ""},
         {"calls", KAGE_START "func f0() {}\n", "func f$() { f@() }\n",
          "func Fragment() vec4 { f@(); return vec4(0) }", "", ""}},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        swz_options options = {.language = rows[i].language, .target = rows[i].target};
        assert_compiles(&rows[i].sum, 100000, 100000, options, rows[i].assert_valid);
        assert_compiles(&rows[i].branches, 500, 100, options, rows[i].assert_valid);
        assert_compiles(&rows[i].calls, 50000, 500, options, rows[i].assert_valid);
    }
}

// Each declaration needs the next or the last, so these are as deep as they are long.
static void wgsl_declarations_chain_in_any_order(void **state) {
    (void)state;
    static const Pattern chains[] = {
        {"calls, reversed", WGSL_MAIN "f0(); }\n", "fn f@() { f$(); }\n", "fn f@() { x++; }", "",
         ""},
        {"calls with a pointer", WGSL_MAIN "f0(&a[x]); }\n",
         "fn f@(p: ptr<private, i32>) { f$(p); }\n", "fn f@(p: ptr<private, i32>) { *p = 1; }", "",
         ""},
        {"constants", WGSL_START "const c0 = 0;\n", "const c$ = c@ + 1;\n",
         WGSL_ENTRY "x = c@; const_assert c@ == @; }", "", ""},
        {"constants, reversed", WGSL_MAIN "x = c0; }\n", "const c@ = c$ + 1;\n",
         "const c@ = 0; const_assert c0 == @;", "", ""},
        {"overrides, reversed", WGSL_MAIN "x = o0; }\n", "override o@ = o$ + 1;\n",
         "override o@ = 0;", "", ""},
        {"aliases, reversed", WGSL_MAIN "x = T0(); }\n", "alias T@ = T$;\n", "alias T@ = i32;", "",
         ""},
        {"pointers", WGSL_MAIN "let p0 = &x;\n", "let p$ = p@;\n", "*p@ = 1; }", "", ""},
        {"comments", WGSL_MAIN, "/* ", "", "*/ ", "x++; }"},
    };
    for (size_t i = 0; i < COUNT_OF(chains); i++) {
        swz_result *result = compile_pattern(&chains[i], 500, WGSL);
        assert_valid_spirv(result);
        swz_result_free(result);
        result = compile_pattern(&chains[i], 50000, WGSL);
        assert_string_equal(result->log, "");
        assert_int_equal(result->status, SWZ_OK);
        swz_result_free(result);
    }
    Pattern cycle = {"cycle", "", "const c@ = c$;\n", "const c@ = c0;", "", ""};
    swz_result *result = compile_pattern(&cycle, 50000, WGSL);
    assert_refused(result, SWZ_ERROR_SHADER, "recursion");
    swz_result_free(result);
}

// The best of three, in CPU time. The pattern must break a rule of uniformity.
static double time_refusal(const Pattern *pattern, int count) {
    double best = 0;
    for (int i = 0; i < 3; i++) {
        swz_result *result = compile_pattern(pattern, count, WGSL);
        best = i == 0 || last_cost.seconds < best ? last_cost.seconds : best;
        assert_refused(result, SWZ_ERROR_SHADER, "uniformity");
        swz_result_free(result);
    }
    return best;
}

// In each, the barrier depends on `x` by way of every step, so that none can be passed over.
static void uniformity_is_analysed_in_linear_time(void **state) {
    (void)state;
#define WAIT_ON(value) "if " value " > 0 { workgroupBarrier(); }"
    static const Pattern patterns[] = {
        {"variables and branches", WGSL_MAIN "var v0 = x;\n", "var v$ = 0; if v@ > 0 { v$ = 1; }\n",
         WAIT_ON("v@") "}", "", ""},
        {"variables and loops", WGSL_MAIN "var v0 = x;\n", "var v$ = 0; while v$ < v@ { v$++; }\n",
         WAIT_ON("v@") "}", "", ""},
        {"variables and breaks", WGSL_MAIN "var v0 = x; loop {\n",
         "var v$ = v@; if false { break; }\n", WAIT_ON("v@") "}}", "", ""},
        {"variables and returns", WGSL_MAIN "var v0 = x;\n", "var v$ = v@; if false { return; }\n",
         WAIT_ON("v@") "}", "", ""},
        {"results", WGSL_MAIN WAIT_ON("f0(x)") "}\n",
         "fn f@(v: i32) -> i32 { return f$(v) + f$(v); }\n", "fn f@(v: i32) -> i32 { return v; }",
         "", ""},
        {"pointer parameters", WGSL_MAIN "var v = 0; f0(&v);" WAIT_ON("v") "}\n",
         "fn f@(p: ptr<function, i32>) { f$(p); f$(p); }\n",
         "fn f@(p: ptr<function, i32>) { *p = x; }", "", ""},
    };
#undef WAIT_ON
    // Sixteen times the code would take 256 times as long if the time were quadratic.
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        double small = time_refusal(&patterns[i], 1000);
        double large = time_refusal(&patterns[i], 16000);
        if (large > 64 * small)
            fail_msg("%s: %.0f times as long", patterns[i].name, large / small);
    }
}

// Just within the limit: the function and the statement around a pattern take a few of the levels.
#define DEEP (MAX_NESTING - 6)

typedef struct Nesting {
    int validated_depth;
    Pattern pattern;
} Nesting;

static const Nesting GLSL_NESTINGS[] = {
    {DEEP, {"parentheses", GLSL_MAIN "x = ", "(", "x", ")", ";}"}},
    {DEEP, {"right operands", GLSL_MAIN "x = ", "x + (", "x", ")", ";}"}},
    {DEEP, {"prefix operators", GLSL_MAIN "x = ", "~", "x", "", ";}"}},
    {DEEP, {"calls", GLSL_MAIN "x = ", "abs(", "x", ")", ";}"}},
    {DEEP, {"constructors", GLSL_MAIN "x = ", "int(", "x", ")", ";}"}},
    {DEEP, {"indexes", GLSL_MAIN "x = ", "a[", "x", "]", ";}"}},
    {DEEP, {"assignments", GLSL_MAIN, "x += ", "x", "", ";}"}},
    {60, {"conditionals", GLSL_MAIN "x = ", "b ? ", "x", " : x++", ";}"}},
    {60, {"short circuits", GLSL_MAIN "b = ", "b && (", "x++ > 0", ")", ";}"}},
    {DEEP, {"blocks", GLSL_MAIN, "{", "x++;", "}", "}"}},
    {60, {"ifs", GLSL_MAIN, "if (b) ", "x++;", "", "}"}},
    {60, {"ifs with braces", GLSL_MAIN, "if (b) {", "x++;", "}", "}"}},
    {60, {"loops", GLSL_MAIN, "while (b) ", "x++;", "", "}"}},
    {60, {"switches", GLSL_MAIN, "switch (x) { default: ", "x++;", "}", "}"}},
    {DEEP, {"array types", GLSL_MAIN "int v", "[1]", "; x = v", "[0]", ";}"}},
    {DEEP,
     {"struct types", GLSL_START "struct S0 { int m; };\n", "struct S$ { S@ m; };\n",
      "void main() { S@ s; x = s.m", ".m", ";}"}},
    {DEEP, {"macro calls", GLSL_MAIN "#define SAME(v) v\nx = ", "SAME(", "x", ")", ";}"}},
    {DEEP, {"directive expressions", GLSL_MAIN "#if ", "(", "1", ")", "\n}\n#endif\n"}},
};

static const Nesting WGSL_NESTINGS[] = {
    {DEEP, {"parentheses", WGSL_MAIN "x = ", "(", "x", ")", ";}"}},
    {DEEP, {"left sides", WGSL_MAIN, "(", "x", ")", " = 1;}"}},
    {DEEP, {"right operands", WGSL_MAIN "x = ", "x + (", "x", ")", ";}"}},
    {DEEP, {"prefix operators", WGSL_MAIN "x = ", "~", "x", "", ";}"}},
    {DEEP, {"calls", WGSL_MAIN "x = ", "abs(", "x", ")", ";}"}},
    {DEEP, {"constructors", WGSL_MAIN "x = ", "i32(", "x", ")", ";}"}},
    {DEEP, {"indexes", WGSL_MAIN "x = ", "a[", "x", "]", ";}"}},
    {60, {"short circuits", WGSL_MAIN "b = ", "b && (", "x > 0", ")", ";}"}},
    {DEEP, {"blocks", WGSL_MAIN, "{", "x++;", "}", "}"}},
    {60, {"ifs", WGSL_MAIN, "if b {", "x++;", "}", "}"}},
    {60, {"loops", WGSL_MAIN, "while b {", "x++;", "}", "}"}},
    {DEEP, {"array types", WGSL_MAIN "var v: ", "array<", "i32", ", 1>", ";}"}},
    {DEEP,
     {"struct types", WGSL_START "struct S0 { m: i32 }\n", "struct S$ { m: S@ }\n",
      WGSL_ENTRY "var s: S@; x = s.m", ".m", ";}"}},
};

static const Nesting KAGE_NESTINGS[] = {
    {DEEP, {"parentheses", KAGE_MAIN "x = ", "(", "x", ")", KAGE_END}},
    {DEEP, {"right operands", KAGE_MAIN "x = ", "x + x * (", "x", ")", KAGE_END}},
    {DEEP, {"prefix operators", KAGE_MAIN "x = ", "^", "x", "", KAGE_END}},
    {DEEP, {"calls", KAGE_MAIN "x = ", "abs(", "x", ")", KAGE_END}},
    {DEEP, {"indexes", KAGE_MAIN "x = ", "a[", "x", "]", KAGE_END}},
    {DEEP, {"swizzles", KAGE_MAIN "x = ivec2(x)", ".yx", ".x", "", KAGE_END}},
    {DEEP, {"literals", KAGE_MAIN "x = ", "[1]int{", "x", "}[0]", KAGE_END}},
    {30, {"every precedence", KAGE_MAIN "b = ", "b || b && b == (", "b", ")", KAGE_END}},
    {DEEP, {"blocks", KAGE_MAIN, "{", "x++", "}", KAGE_END}},
    {60, {"ifs", KAGE_MAIN, "if b {", "x++", "}", KAGE_END}},
    {60, {"loops", KAGE_MAIN, "for i := 0; i < 2; i++ {", "x++", "}", KAGE_END}},
    {60, {"ranges", KAGE_MAIN, "for range a {", "x++", "}", KAGE_END}},
};

static void assert_written(const swz_result *result) {
    assert_string_equal(result->log, "");
    assert_non_null(result->output);
}

static void assert_nestings(const Nesting *nestings, size_t count, swz_options options) {
    static const int past_the_limit[] = {MAX_NESTING + 2, 3000};
    for (const Nesting *nesting = nestings; nesting < nestings + count; nesting++) {
        assert_compiles(&nesting->pattern, DEEP, nesting->validated_depth, options,
                        assert_valid_spirv);
        swz_options optimizing = options;
        optimizing.flags = SWZ_OPTIMIZE;
        assert_compiles(&nesting->pattern, DEEP, DEEP, optimizing, assert_written);
        for (size_t i = 0; i < COUNT_OF(past_the_limit); i++) {
            swz_result *result = compile_pattern(&nesting->pattern, past_the_limit[i], options);
            assert_refused(result, SWZ_ERROR_SHADER, "limit");
            assert_contains(result->diagnostics[0]->message, "256");
            swz_result_free(result);
        }
    }
}

static void glsl_nests_to_the_limit_and_no_further(void **state) {
    (void)state;
    assert_nestings(GLSL_NESTINGS, COUNT_OF(GLSL_NESTINGS), (swz_options){0});
}

static void wgsl_nests_to_the_limit_and_no_further(void **state) {
    (void)state;
    assert_nestings(WGSL_NESTINGS, COUNT_OF(WGSL_NESTINGS), WGSL);
}

static void kage_nests_to_the_limit_and_no_further(void **state) {
    (void)state;
    assert_nestings(KAGE_NESTINGS, COUNT_OF(KAGE_NESTINGS), KAGE);
}

static void kage_has_long_lists_and_bounded_constants(void **state) {
    (void)state;
    static const Pattern lists[] = {
        {"constant sum", KAGE_MAIN "x = int(0", " + 0.25", ")" KAGE_END, "", ""},
        {"assignment", KAGE_MAIN "x", ", _", " = 1", ", x", KAGE_END},
        {"arguments", KAGE_MAIN "x = max(x", ", @", ")" KAGE_END, "", ""},
        {"literal", KAGE_MAIN "x = [...]int{x", ", @", "}[x]" KAGE_END, "", ""},
    };
    static const Pattern bombs[] = {
        {"squares", KAGE_MAIN "const c0 = 3\n", "const c$ = c@ * c@\n", KAGE_END, "", ""},
        {"wide fractions", KAGE_MAIN "const c = 1e300 / 7\n", "_ = c > c\n", KAGE_END, "", ""},
        {"parameters", KAGE_START "func f(", "p@ int, ", ") {}", "", ""},
        {"uniforms", KAGE_START, "var U@ int\n", "", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        assert_compiles(&lists[i], 20000, 20000, KAGE, assert_valid_spirv);
    for (size_t i = 0; i < COUNT_OF(bombs); i++) {
        swz_result *result = compile_pattern(&bombs[i], 20000, KAGE);
        assert_refused(result, SWZ_ERROR_SHADER, "limit");
        swz_result_free(result);
    }
}

static void binary_junk_is_refused_in_printable_words(void **state) {
    static const char *const starts[] = {GLSL_MAIN, WGSL_MAIN, KAGE_MAIN};
    uint64_t seed = 1;
    for (int round = 0; round < 300; round++) {
        swz_options options = {.language = SWZ_LANGUAGE_GLSL + round / 100, .max_errors = 10};
        Text source = text_create(*state);
        if (round % 2)
            text_append(&source, starts[round / 100]);
        for (int i = 0; i < 1000; i++)
            text_append_repeated(&source, (char)random_below(&seed, 256), 1);
        swz_result *result = compile_in_small_stack(&source, options);
        assert_int_equal(result->status, SWZ_ERROR_SHADER);
        assert_contains(result->log, "error: ");
        for (const char *at = result->log; *at; at += utf8_length(at)) {
            assert_int_not_equal(utf8_length(at), 0);
            assert_true((unsigned char)*at >= ' ' || *at == '\n' || *at == '\t');
        }
        swz_result_free(result);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_flat_code_is_ordinary),
        cmocka_unit_test(wgsl_declarations_chain_in_any_order),
        cmocka_unit_test(uniformity_is_analysed_in_linear_time),
        cmocka_unit_test(glsl_nests_to_the_limit_and_no_further),
        cmocka_unit_test(wgsl_nests_to_the_limit_and_no_further),
        cmocka_unit_test(kage_nests_to_the_limit_and_no_further),
        cmocka_unit_test(kage_has_long_lists_and_bounded_constants),
        ARENA_TEST(binary_junk_is_refused_in_printable_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
