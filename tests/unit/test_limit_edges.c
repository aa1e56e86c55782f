// Each limit of docs/limits.md from both sides, as it is by default and as the options set it; and
// sources that are made to blow up.

#include "patterns.h"

#define IN_GLSL .language = SWZ_LANGUAGE_GLSL
#define IN_WGSL .language = SWZ_LANGUAGE_WGSL
#define IN_KAGE .language = SWZ_LANGUAGE_KAGE

#if defined(NDEBUG) && !defined(ARENA_SANITIZED)
#define LONGEST_REFUSAL 1.0 // seconds
#else
#define LONGEST_REFUSAL 30.0
#endif

static void assert_names_limit(const swz_result *result, const char *words) {
    assert_int_equal(result->status, SWZ_ERROR_SHADER);
    assert_null(result->output);
    assert_contains(result->diagnostics[0]->message, words);
}

// "deep" includes itself, and "tree" itself twice, down to the depth that `user` points to.
// "endless" never stops, and any other file is empty.
static int include_by_name(void *user, swz_include *include) {
    bool goes_on = include->depth < *(const uint32_t *)user;
    include->text = "";
    if (strcmp(include->requested, "deep") == 0 && goes_on)
        include->text = "#include \"deep\"\n";
    if (strcmp(include->requested, "tree") == 0 && goes_on)
        include->text = "#include \"tree\"\n#include \"tree\"\n";
    if (strcmp(include->requested, "endless") == 0)
        include->text = "#include \"endless\"\n#include \"endless\"\n";
    include->size = strlen(include->text);
    return 1;
}

static uint32_t tree_depth = 100;
#define INCLUDING .include = include_by_name, .include_user = &tree_depth

typedef struct Edge {
    swz_options options;
    int most; // repetitions that are within the limit
    const char *words;
    Pattern pattern;
} Edge;

static void assert_edges(const Edge *edges, size_t count) {
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        swz_result *result = compile_pattern(&edge->pattern, edge->most, edge->options);
        assert_string_equal(result->log, "");
        assert_int_equal(result->status, SWZ_OK);
        swz_result_free(result);
        result = compile_pattern(&edge->pattern, edge->most + 1, edge->options);
        assert_names_limit(result, edge->words);
        swz_result_free(result);
    }
}

// clang-format off
#define GLSL_BLOCKS {"blocks", GLSL_MAIN, "{", "", "}", "}"}
#define WGSL_BLOCKS {"blocks", WGSL_MAIN, "{", "", "}", "}"}
#define KAGE_BLOCKS {"blocks", KAGE_MAIN, "{", "", "}", KAGE_END}
#define MACRO_CALLS {"macro calls", GLSL_MAIN "#define SAME(v) v\n", "SAME(", "", ")", "}"}
#define CONDITION {"condition", GLSL_MAIN "#if ", "(", "1", ")", "\n}\n#endif\n"}
#define GLSL_TYPES {"types", GLSL_START "#define S0 int\n", "struct S$ { S@ m; };\n", "void main() {}", "", ""}
#define WGSL_TYPES {"types", "alias S0 = i32;\n", "struct S$ { m: S@ }\n", WGSL_ENTRY "}", "", ""}
#define EXPANSIONS {"expansions", GLSL_MAIN "#define NONE()\n#define MANY " TIMES_8(TIMES_8(TIMES_8("NONE() "))) "\n", "MANY ", "}", "", ""}
#define GLSL_VALUES {"values", GLSL_MAIN "x = int[](0", ", 1", ")[x]; }", "", ""}
#define WGSL_VALUES {"values", WGSL_MAIN "x = array(0", ", 1", ")[x]; }", "", ""}
#define KAGE_VALUES {"values", KAGE_MAIN "x = [...]int{0", ", 1", "}[x]" KAGE_END, "", ""}
#define TIMES_8(text) text text text text text text text text
// clang-format on

static void the_default_limits_are_exact(void **state) {
    (void)state;
    static const Edge edges[] = {
        {{IN_GLSL},
         4096,
         "4096 overloads",
         {"overloads", GLSL_MAIN "}", "void f(int v[$]) {}", "", "", ""}},
        {{IN_GLSL}, 255, "256 deep", GLSL_BLOCKS},
        {{IN_WGSL}, 255, "256 deep", WGSL_BLOCKS},
        {{IN_KAGE}, 255, "256 deep", KAGE_BLOCKS},
        {{IN_GLSL}, 256, "256 deep", MACRO_CALLS},
        {{IN_GLSL}, 256, "256 deep", CONDITION},
        {{IN_GLSL}, 256, "256 deep", GLSL_TYPES},
        {{IN_WGSL}, 254, "254 levels", WGSL_TYPES},
        {{IN_GLSL}, 2047, "4194304 tokens", EXPANSIONS},
        {{IN_GLSL}, 65531, "65532 values", GLSL_VALUES},
        {{IN_WGSL}, 65531, "65532 values", WGSL_VALUES},
        {{IN_KAGE}, 65531, "65532 elements", KAGE_VALUES},
        {{IN_GLSL, INCLUDING},
         65536,
         "65536 files",
         {"includes", GLSL_MAIN, "#include <a>\n", "}", "", ""}},
        {{IN_GLSL}, 1023, "1024 characters", {"name", GLSL_MAIN "int n", "n", ";}", "", ""}},
        {{IN_KAGE}, 1023, "1024", {"name", KAGE_MAIN "const n", "n", " = 1" KAGE_END, "", ""}},
        {{IN_GLSL},
         255,
         "256 parameters",
         {"macro parameters", GLSL_MAIN "#define M(p", ", p@", ")\n}", "", ""}},
        {{IN_GLSL},
         254,
         "255",
         {"parameters", GLSL_MAIN "} void f(int p", ", int p@", ") {}", "", ""}},
        {{IN_WGSL}, 255, "255", {"parameters", WGSL_MAIN "} fn f(", "p@: i32,", ") {}", "", ""}},
        {{IN_KAGE},
         255,
         "255",
         {"parameters", KAGE_MAIN KAGE_END "\nfunc f(", "p@ int,", ") {}", "", ""}},
        {{IN_GLSL}, 16383, "16383", {"members", GLSL_MAIN "} struct S {", "int m@;", "};", "", ""}},
        {{IN_WGSL}, 16383, "16383", {"members", WGSL_MAIN "} struct S {", "m@: i32,", "}", "", ""}},
        {{IN_KAGE},
         16376,
         "16376",
         {"uniforms", "package main\n", "var U@ int\n", "func Fragment() vec4 { return vec4(0) }",
          "", ""}},
        {{IN_GLSL},
         16383,
         "16383",
         {"cases", GLSL_MAIN "switch (x) {", "case @:", "x++; }}", "", ""}},
        {{IN_GLSL},
         1023,
         "1023",
         {"else if", GLSL_MAIN, "if (x == @) x++; else ", "x--; }", "", ""}},
    };
    assert_edges(edges, COUNT_OF(edges));
}

static void the_options_set_the_limits(void **state) {
    (void)state;
    static const Edge edges[] = {
        {{IN_GLSL, .max_nesting = 10}, 9, "10 deep", GLSL_BLOCKS},
        {{IN_WGSL, .max_nesting = 10}, 9, "10 deep", WGSL_BLOCKS},
        {{IN_KAGE, .max_nesting = 10}, 9, "10 deep", KAGE_BLOCKS},
        {{IN_GLSL, .max_nesting = 10}, 10, "10 deep", MACRO_CALLS},
        {{IN_GLSL, .max_nesting = 10}, 10, "10 deep", CONDITION},
        {{IN_GLSL, .max_nesting = 10}, 10, "10 deep", GLSL_TYPES},
        {{IN_WGSL, .max_nesting = 10}, 10, "10 levels", WGSL_TYPES},
        {{IN_GLSL, .max_macro_tokens = 10000}, 4, "10000 tokens", EXPANSIONS},
        {{IN_GLSL, .max_macro_tokens = 5000000}, 2440, "5000000 tokens", EXPANSIONS},
        {{IN_GLSL, .max_constant_size = 10}, 9, "10 values", GLSL_VALUES},
        {{IN_WGSL, .max_constant_size = 10}, 9, "10 values", WGSL_VALUES},
        {{IN_KAGE, .max_constant_size = 10}, 9, "10 elements", KAGE_VALUES},
    };
    assert_edges(edges, COUNT_OF(edges));
}

static void a_limit_cannot_be_set_past_its_most(void **state) {
    (void)state;
    static const swz_options options[] = {
        {.max_source_size = (64 << 20) + 1}, {.max_nesting = 257},
        {.max_include_depth = 65537},        {.max_macro_tokens = (1 << 26) + 1},
        {.max_constant_size = 65533},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        swz_result *result = compile_pattern(&(Pattern)GLSL_BLOCKS, 0, options[i]);
        assert_refused(result, SWZ_ERROR_USAGE, "usage");
        assert_contains(result->log, "'max_");
        swz_result_free(result);
    }
}

static const char *const SMALLEST[] = {[SWZ_LANGUAGE_GLSL] = GLSL_MAIN "}",
                                       [SWZ_LANGUAGE_WGSL] = WGSL_MAIN "}",
                                       [SWZ_LANGUAGE_KAGE] = KAGE_MAIN KAGE_END};

static void assert_source_limit(Arena *arena, swz_options options, size_t most, const char *words) {
    Text source = text_create(arena);
    text_append(&source, SMALLEST[options.language]);
    text_append_repeated(&source, ' ', most + 1 - source.bytes.count);
    swz_result *result = compile_in_small_stack(&source, options);
    assert_names_limit(result, words);
    swz_result_free(result);
    source.bytes.count--;
    result = compile_in_small_stack(&source, options);
    assert_int_equal(result->status, SWZ_OK);
    swz_result_free(result);
    arena_reset(arena);
}

static void the_size_of_the_source_is_limited(void **state) {
    for (swz_language language = SWZ_LANGUAGE_GLSL; language <= SWZ_LANGUAGE_KAGE; language++) {
        swz_options options = {.language = language};
        assert_source_limit(*state, options, 64 << 20, "64 MiB");
        options.max_source_size = 1000;
        assert_source_limit(*state, options, 1000, "1000 bytes");
    }
    // Each time that a file is included counts.
    static const Pattern includes = {"includes", GLSL_MAIN, "#include <deep>\n", "}", "", ""};
    size_t each = sizeof "#include <deep>" + (tree_depth - 1) * sizeof "#include \"deep\"";
    swz_options options = {INCLUDING, .max_source_size = sizeof GLSL_MAIN + 3 * each};
    assert_edges(&(Edge){options, 3, "bytes", includes}, 1);
}

static void the_depth_of_includes_is_limited(void **state) {
    (void)state;
    static const Pattern once = {"include", GLSL_MAIN "#include <deep>\n}", "", "", "", ""};
    static const struct {
        uint32_t set, most;
        const char *words;
    } rows[] = {{0, 128, "128 deep"}, {3, 3, "3 deep"}, {20000, 20000, "20000 deep"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        uint32_t depth = rows[i].most;
        swz_options options = {
            .include = include_by_name, .include_user = &depth, .max_include_depth = rows[i].set};
        swz_result *result = compile_pattern(&once, 0, options);
        assert_int_equal(result->status, SWZ_OK);
        swz_result_free(result);
        depth++;
        result = compile_pattern(&once, 0, options);
        assert_names_limit(result, rows[i].words);
        swz_result_free(result);
    }
}

static void the_errors_are_limited(void **state) {
    (void)state;
    static const Pattern errors[] = {
        [SWZ_LANGUAGE_GLSL] = {"errors", GLSL_MAIN, "x = missing@;\n", "}", "", ""},
        [SWZ_LANGUAGE_WGSL] = {"errors", WGSL_MAIN, "x = missing@;\n", "}", "", ""},
        [SWZ_LANGUAGE_KAGE] = {"errors", KAGE_MAIN, "x = missing@\n", KAGE_END, "", ""}};
    for (swz_language language = SWZ_LANGUAGE_GLSL; language <= SWZ_LANGUAGE_KAGE; language++) {
        for (int count = 100; count <= 101; count++) {
            swz_result *result =
                compile_pattern(&errors[language], count, (swz_options){.language = language});
            assert_int_equal(result->diagnostic_count, count); // the last may be a note
            assert_int_equal(strstr(result->log, "limit of 100 errors") != NULL, count > 100);
            swz_result_free(result);
        }
    }
}

static swz_status status_within(swz_context *context, swz_options options, size_t bytes) {
    options.max_memory = bytes;
    swz_result *result = compile_string(context, SMALLEST[options.language], &options);
    swz_status status = result->status;
    if (status != SWZ_OK)
        assert_names_limit(result, "of memory");
    swz_result_free(result);
    return status;
}

// The least that is enough does not depend on what the context has done before.
static void the_memory_is_limited(void **state) {
    swz_context *context = swz_context_create(NULL);
    Text large = text_create(*state);
    text_append_repeated(&large, ' ', 8 << 20);
    swz_result_free(compile_string(context, text_string(&large), NULL));
    for (swz_language language = SWZ_LANGUAGE_GLSL; language <= SWZ_LANGUAGE_KAGE; language++) {
        swz_options options = {.language = language, .target = SWZ_TARGET_MSL};
        options.stage = language == SWZ_LANGUAGE_KAGE ? SWZ_STAGE_FRAGMENT : SWZ_STAGE_COMPUTE;
        size_t too_little = 1;
        size_t enough = 4 << 20;
        while (enough - too_little > 1) {
            size_t middle = (too_little + enough) / 2;
            *(status_within(NULL, options, middle) == SWZ_OK ? &enough : &too_little) = middle;
        }
        assert_int_equal(status_within(context, options, too_little), SWZ_ERROR_SHADER);
        assert_int_equal(status_within(context, options, enough), SWZ_OK);
    }
    swz_context_free(context);
}

// Bombs

typedef struct Bomb {
    swz_options options;
    int count;
    const char
        *words; // of the refusal; NULL if a target may also write it, as it need not unfold it
    Pattern pattern;
} Bomb;

static void assert_defused(const Bomb *bomb, swz_options options) {
    // A busy machine can make even the processor's time longer, but not each time.
    double seconds = LONGEST_REFUSAL;
    for (int round = 0; round < 5 && seconds >= LONGEST_REFUSAL; round++) {
        swz_result *result = compile_pattern(&bomb->pattern, bomb->count, options);
        seconds = last_cost.seconds;
        if (bomb->words)
            assert_names_limit(result, bomb->words);
        else if (result->status == SWZ_OK)
            assert_in_range(result->output_size, 1, 16 << 20);
        else if (strcmp(result->diagnostics[0]->code, "limit") != 0)
            assert_refused(result, SWZ_ERROR_SHADER, "target");
        swz_result_free(result);
    }
    assert_true(seconds < LONGEST_REFUSAL);
}

static void what_a_front_end_would_unfold_is_refused_quickly(void **state) {
    (void)state;
    static const Bomb bombs[] = {
        {{IN_GLSL},
         60,
         "4194304 tokens",
         {"macros", GLSL_MAIN "#define M0\n", "#define M$ M@ M@\n", "M@ }", "", ""}},
        {{IN_GLSL},
         60,
         "4194304 tokens",
         {"arguments", GLSL_MAIN "#define TWICE(v) v v\n", "TWICE(", ";", ")", "}"}},
        {{IN_GLSL},
         60,
         "1024 characters",
         {"pasting", GLSL_MAIN "#define JOIN(v) v##v\n#define TWICE(v) JOIN(v)\n", "TWICE(", "x",
          ")", ";}"}},
        {{IN_GLSL, INCLUDING},
         0,
         "128 deep",
         {"endless includes", GLSL_MAIN "#include <endless>\n", "", "", "", ""}},
        {{IN_GLSL, INCLUDING},
         0,
         "65536 files",
         {"a tree of includes", GLSL_MAIN "#include <tree>\n", "", "", "", ""}},
        {{IN_GLSL},
         60,
         "65536 members",
         {"structs", GLSL_START "struct S0 { int m; };\n", "struct S$ { S@ l, r; };\n",
          "void main() { S@ s; b = s == s; }", "", ""}},
        {{IN_WGSL},
         60,
         "65536",
         {"structs", "struct S0 { m: i32 }\n", "struct S$ { l: S@, r: S@ }\n",
          WGSL_ENTRY "var s = S@(); }", "", ""}},
        {{IN_WGSL},
         60,
         "4 GiB",
         {"constants", "const c0 = 1;\n", "const c$ = array(c@, c@);\n", WGSL_ENTRY "var c = c@; }",
          "", ""}},
        {{IN_KAGE},
         60,
         "2048 bits",
         {"squares", KAGE_MAIN "const c0 = 3\n", "const c$ = c@ * c@\n", KAGE_END, "", ""}},
        {{IN_GLSL},
         0,
         "2 GiB",
         {"block", GLSL_MAIN "} layout(binding = 1) buffer B { mat4 m[2000000000]; };", "", "", "",
          ""}},
        {{IN_WGSL},
         0,
         "4 GiB",
         {"array", WGSL_MAIN "var v: array<mat4x4f, 2000000000>; }", "", "", "", ""}},
        {{IN_KAGE},
         0,
         "65532",
         {"array", KAGE_MAIN "var v [2000000000]mat4" KAGE_END, "", "", "", ""}},
        {{IN_GLSL}, 100000, "256 deep", {"array types", GLSL_MAIN "int v", "[2]", ";}", "", ""}},
        {{IN_WGSL},
         100000,
         "256 deep",
         {"array types", WGSL_MAIN "var v: ", "array<", "i32", ", 2>", ";}"}},
    };
    for (size_t i = 0; i < COUNT_OF(bombs); i++)
        assert_defused(&bombs[i], bombs[i].options);
}

static void no_target_unfolds_a_huge_value(void **state) {
    (void)state;
    static const Bomb bombs[] = {
        {{IN_GLSL},
         0,
         NULL,
         {"variable", GLSL_MAIN "int v[2000000000]; v[x] = 1; x = v[x]; }", "", "", "", ""}},
        {{IN_GLSL},
         3,
         NULL,
         {"comparison", GLSL_MAIN "int[60000]", "[60000]", " v, w; b = v == w; }", "", ""}},
        {{IN_GLSL},
         300,
         NULL,
         {"comparisons", GLSL_MAIN "int v[60000], w[60000]; v[x] = 1; w[x] = 2;",
          "if (v == w) v[x] = @;", "x = v[1]; }", "", ""}},
        {{IN_GLSL},
         0,
         NULL,
         {"textures", GLSL_MAIN "} layout(binding = 1) uniform sampler2D s[2000000000];", "", "",
          "", ""}},
        {{IN_GLSL},
         200,
         NULL,
         {"copies",
          GLSL_START "layout(binding = 1) uniform U { int u[60000]; }; void main() { int w[60000];",
          "w = u; w[x]++; x = w[x];", "}", "", ""}},
        {{IN_WGSL},
         28,
         NULL,
         {"constants", WGSL_START "const c0 = 1;\n", "const c$ = array(c@, c@);\n",
          WGSL_ENTRY "x = c@", "[x]", ";}"}},
        {{IN_WGSL},
         28,
         NULL,
         {"values", WGSL_MAIN "var v0 = 1;\n", "var v$ = array(v@, v@);\n", "x = v@", "[x]", ";}"}},
        {{IN_WGSL},
         0,
         NULL,
         {"workgroup",
          "var<workgroup> v: array<array<i32, 30000>, 30000>;" WGSL_MAIN "x = v[x][x]; }", "", "",
          "", ""}},
        {{IN_WGSL},
         0,
         NULL,
         {"zeros",
          "var<private> v = array<array<array<i32, 900>, 900>, 900>();" WGSL_MAIN
          "x = v[x][x][x]; }",
          "", "", "", ""}},
        {{IN_KAGE},
         100,
         NULL,
         {"arrays", KAGE_MAIN "v := [65000]int{}\n", "{ w := [65000]int{@}; w[x] = v[x]; v = w }\n",
          "x = v[x]" KAGE_END, "", ""}},
    };
    for (size_t i = 0; i < COUNT_OF(bombs); i++) {
        swz_options options = bombs[i].options;
        for (options.target = 0; options.target <= SWZ_TARGET_MSL; options.target++) {
            options.flags = 0;
            assert_defused(&bombs[i], options);
            options.flags = SWZ_OPTIMIZE;
            assert_defused(&bombs[i], options);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_default_limits_are_exact),
        cmocka_unit_test(the_options_set_the_limits),
        cmocka_unit_test(a_limit_cannot_be_set_past_its_most),
        ARENA_TEST(the_size_of_the_source_is_limited),
        cmocka_unit_test(the_depth_of_includes_is_limited),
        cmocka_unit_test(the_errors_are_limited),
        ARENA_TEST(the_memory_is_limited),
        cmocka_unit_test(what_a_front_end_would_unfold_is_refused_quickly),
        cmocka_unit_test(no_target_unfolds_a_huge_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
