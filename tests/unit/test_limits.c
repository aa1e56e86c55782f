// Long, deep and senseless sources, compiled in the 512 KiB of stack that the library promises.

#include "support.h"

#include <pthread.h>

#ifdef ARENA_SANITIZED
#define STACK_SIZE (8 << 20) // AddressSanitizer makes every frame larger
#else
#define STACK_SIZE (512 << 10)
#endif

#define GLSL_START "#version 450\nlayout(binding = 0) buffer Data { int x; int a[4]; bool b; };\n"
#define GLSL_MAIN GLSL_START "void main() {\n"

typedef void Validator(const swz_result *result);

typedef struct Job {
    Text *source;
    swz_options options;
    swz_result *result;
} Job;

static void *run_job(void *argument) {
    Job *job = argument;
    job->result =
        swz_compile(NULL, job->source->bytes.items, job->source->bytes.count, &job->options);
    return NULL;
}

static swz_result *compile_in_small_stack(Text *source, swz_options options) {
    Job job = {source, options, NULL};
    job.options.stage = SWZ_STAGE_COMPUTE;
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstacksize(&attributes, STACK_SIZE), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_job, &job), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
    return job.result;
}

// A source of `start`, `opening` many times, `middle`, `closing` as many times, and `end`. In
// `opening` and `middle`, '@' is the count of openings so far and '$' is one more.
typedef struct Pattern {
    const char *name;
    const char *start;
    const char *opening;
    const char *middle;
    const char *closing;
    const char *end;
} Pattern;

static void append_numbered(Text *text, const char *part, int number) {
    for (const char *at = part; *at; at++) {
        if (*at == '@' || *at == '$')
            text_format(text, "%d", number + (*at == '$'));
        else
            text_append_bytes(text, at, 1);
    }
}

static swz_result *compile_pattern(Arena *arena, const Pattern *pattern, int count,
                                   swz_options options) {
    print_message("%s, %d times\n", pattern->name, count);
    Text source = text_create(arena);
    text_append(&source, pattern->start);
    for (int i = 0; i < count; i++)
        append_numbered(&source, pattern->opening, i);
    append_numbered(&source, pattern->middle, count);
    for (int i = 0; i < count; i++)
        text_append(&source, pattern->closing);
    text_append(&source, pattern->end);
    return compile_in_small_stack(&source, options);
}

// spirv-val is worse than quadratic in the depth of branches and of calls. Where it would take too
// long, `validated_count` is less than `count`, and it judges that smaller module of the same form.
static void assert_compiles(Arena *arena, const Pattern *pattern, int count, int validated_count,
                            swz_options options, Validator *assert_valid) {
    swz_result *validated = compile_pattern(arena, pattern, validated_count, options);
    assert_valid(validated);
    if (count > validated_count) {
        swz_result *whole = compile_pattern(arena, pattern, count, options);
        assert_string_equal(whole->log, "");
        assert_int_equal(whole->status, SWZ_OK);
        assert_true(whole->output_size > validated->output_size);
        swz_result_free(whole);
    }
    swz_result_free(validated);
}

static void long_flat_code_is_ordinary(void **state) {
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
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        swz_options options = {.language = rows[i].language, .target = rows[i].target};
        assert_compiles(*state, &rows[i].sum, 100000, 100000, options, rows[i].assert_valid);
        assert_compiles(*state, &rows[i].branches, 500, 100, options, rows[i].assert_valid);
        assert_compiles(*state, &rows[i].calls, 50000, 500, options, rows[i].assert_valid);
    }
}

// Just within the limit: the function and the statement around a pattern take a few of the levels.
#define DEEP (MAX_NESTING - 6)

static const struct {
    int validated_depth;
    Pattern pattern;
} NESTINGS[] = {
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

static void nesting_within_the_limit_compiles(void **state) {
    for (size_t i = 0; i < COUNT_OF(NESTINGS); i++)
        assert_compiles(*state, &NESTINGS[i].pattern, DEEP, NESTINGS[i].validated_depth,
                        (swz_options){0}, assert_valid_spirv);
}

static void nesting_past_the_limit_is_refused(void **state) {
    static const int depths[] = {MAX_NESTING + 2, 3000};
    for (size_t i = 0; i < COUNT_OF(NESTINGS); i++) {
        for (size_t j = 0; j < COUNT_OF(depths); j++) {
            swz_result *result =
                compile_pattern(*state, &NESTINGS[i].pattern, depths[j], (swz_options){0});
            assert_refused(result, SWZ_ERROR_SHADER, "limit");
            assert_contains(result->diagnostics[0]->message, "256");
            swz_result_free(result);
        }
    }
}

static void what_doubles_at_each_step_is_refused(void **state) {
    static const Pattern bombs[] = {
        {"macros", GLSL_MAIN "#define M0\n", "#define M$ M@ M@\n", "M@ }", "", ""},
        {"arguments", GLSL_MAIN "#define TWICE(v) v v\n", "TWICE(", ";", ")", "}"},
        {"pasting", GLSL_MAIN "#define JOIN(v) v##v\n#define TWICE(v) JOIN(v)\n", "TWICE(", "x",
         ")", ";}"},
        {"structs", GLSL_START "struct S0 { int m; };\n", "struct S$ { S@ l, r; };\n",
         "void main() { S@ s; b = s == s; }", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(bombs); i++) {
        swz_result *result = compile_pattern(*state, &bombs[i], 60, (swz_options){0});
        assert_refused(result, SWZ_ERROR_SHADER, "limit");
        swz_result_free(result);
    }
}

// Answers with a file that includes itself twice.
static int include_cycle(void *user, swz_include *include) {
    (void)user;
    include->name = "cycle";
    include->text = "#include \"cycle\"\n#include \"cycle\"\n";
    include->size = strlen(include->text);
    return 1;
}

static void an_include_cycle_is_refused(void **state) {
    Text source = text_create(*state);
    text_append(&source, "#version 450\n#include \"cycle\"\n");
    swz_result *result = compile_in_small_stack(&source, (swz_options){.include = include_cycle});
    assert_int_equal(result->status, SWZ_ERROR_SHADER);
    assert_contains(result->diagnostics[0]->message, "128");
    swz_result_free(result);
}

static void binary_junk_is_refused_in_printable_words(void **state) {
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        Text source = text_create(*state);
        text_append(&source, round % 2 ? GLSL_MAIN : "");
        for (int i = 0; i < 1000; i++)
            text_append_repeated(&source, (char)random_below(&seed, 256), 1);
        swz_result *result = compile_in_small_stack(&source, (swz_options){.max_errors = 10});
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
        ARENA_TEST(long_flat_code_is_ordinary),
        ARENA_TEST(nesting_within_the_limit_compiles),
        ARENA_TEST(nesting_past_the_limit_is_refused),
        ARENA_TEST(what_doubles_at_each_step_is_refused),
        ARENA_TEST(an_include_cycle_is_refused),
        ARENA_TEST(binary_junk_is_refused_in_printable_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
