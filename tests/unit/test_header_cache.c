// What a context remembers of included text must never show in a result.

#include "support.h"

#include "api/session.h"

typedef struct Files {
    const char *outer;
    const char *inner;
} Files;

static int include_file(void *user, swz_include *include) {
    const Files *files = user;
    include->text = strcmp(include->requested, "outer") == 0 ? files->outer : files->inner;
    include->size = strlen(include->text);
    return 1;
}

static swz_options options_with(Files *files) {
    return (swz_options){.stage = SWZ_STAGE_VERTEX,
                         .dialect = SWZ_DIALECT_VULKAN,
                         .include = include_file,
                         .include_user = files};
}

static void assert_same_and_free(swz_result *actual, swz_result *expected) {
    assert_int_equal(actual->status, expected->status);
    assert_string_equal(actual->log, expected->log);
    assert_true(!expected->output || has_same_output(actual, expected));
    swz_result_free(actual);
    swz_result_free(expected);
}

// clang-format off
static const char *const PIECES[] = {
    "x", " y", " A", "B ", " F(A, 1)", " F;", " float", " int8_t", " __LINE__", " VULKAN",
    " a_long_name_of_many_bytes", " 1", " 0x1F", " 1.5e+3", " .5", "+", "<<=", ";", ".", "/", " ", "\t",
    "\n", "\n", "\r\n", "\r", "\\\n", "// c\n", "// c\\\n#endif\n", "/* c */", "/*\n#else\n*/",
    "\"s\"", "\"//\"", "\n#\n", " ## ", "\n#define A 1\n", "\n#undef A\n", "\n#define B A + x\n",
    "\n#undef B\n", "\n#define F(p, q) p ## q q\n", "\n # line 40\n", "\n#pragma what \"/*\" */\n",
    "\n#extension GL_EXT_shader_8bit_storage : enable\n", "\n#extension all : disable\n",
};
static const char *const FAULTY_PIECES[] = {
    "$", "\xC2\xA0", "\"", "/*", "#", " F(", " half", "\n#else\n", "\n#endif\n", "\n#if\n", "\n#error e\n",
    "\n#if 0\n#if 0\n#else\n#else\n#endif\n#endif\n", "\n#define ", "\n#include <inner> x\n",
};
static const char *const OPENERS[] = {
    "\n#ifdef A\n", "\n#ifndef B // c\n", "\n#if defined(A) || C > 1\n", "\n/**/ #\\\nif C\r\n",
};
// clang-format on

#define ANY_OF(seed, array) (array)[random_below(seed, COUNT_OF(array))]

static void append_random_text(Text *text, uint64_t *seed, uint32_t depth, bool may_include) {
    for (uint32_t count = random_below(seed, 16); count > 0; count--) {
        uint32_t choice = random_below(seed, 300);
        if (choice < 25 && depth < 3) {
            text_append(text, ANY_OF(seed, OPENERS));
            append_random_text(text, seed, depth + 1, may_include);
            text_append(text, choice % 2 ? "\n#elif C == 1\n" : "");
            append_random_text(text, seed, depth + 1, may_include);
            text_append(text, choice % 3 ? "\n  #  else\n" : "");
            append_random_text(text, seed, depth + 1, may_include);
            text_append(text, "\n#endif\n");
        } else if (choice < 35 && may_include) {
            text_append(text, "\n#include \"inner\"\n");
        } else {
            text_append(text, choice == 299 ? ANY_OF(seed, FAULTY_PIECES) : ANY_OF(seed, PIECES));
        }
    }
}

static const char *random_header(Arena *arena, uint64_t *seed, bool may_include) {
    Text text = text_create(arena);
    append_random_text(&text, seed, 0, may_include);
    append_random_text(&text, seed, 0, may_include);
    return text_string(&text);
}

static void random_headers_give_the_same_tokens(void **state) {
    static const char source[] = "#version 450\n#include \"outer\"\nA\n#include \"inner\"\nB\n";
    uint64_t seed = 1;
    uint32_t accepted = 0;
    uint32_t facts = 0;
    for (uint32_t round = 0; round < 200; round++) {
        swz_context *context = swz_context_create(NULL);
        Files files = {.outer = random_header(*state, &seed, true)};
        files.inner = random_header(*state, &seed, false);
        for (uint32_t variant = 0; variant < 8; variant++) {
            swz_macro macros[] = {{"A", random_below(&seed, 2) ? "1" : NULL},
                                  {"C", (const char *[]){"0", "1", "2"}[random_below(&seed, 3)]}};
            swz_options options = options_with(&files);
            options.macros = macros;
            options.macro_count = COUNT_OF(macros);
            swz_dump_kind kind = variant % 2 ? SWZ_DUMP_TOKENS : SWZ_DUMP_PREPROCESSED;
            swz_result *expected = swz_dump(NULL, source, strlen(source), &options, kind);
            accepted += expected->status == SWZ_OK;
            assert_same_and_free(swz_dump(context, source, strlen(source), &options, kind),
                                 expected);
        }
        facts += context->header_cache.facts.count;
        swz_context_free(context);
    }
    assert_in_range(accepted, 400, 1400); // of 1,600
    assert_true(facts > 2000);
}

static const char SHADER[] =
    "#version 450\n#include \"outer\"\nvoid main() { gl_PointSize = size; }\n";

static void assert_compiles_alike(swz_context *context, Files files) {
    swz_options options = options_with(&files);
    swz_result *expected = compile_string(NULL, SHADER, &options);
    assert_int_equal(expected->status, SWZ_OK);
    assert_same_and_free(compile_string(context, SHADER, &options), expected);
}

static void an_edit_of_the_same_size_is_seen(void **state) {
    (void)state;
    swz_context *context = swz_context_create(NULL);
    char text[] = "#if 0\n#else\nfloat size = 1.0;\n#endif\n";
    for (int i = 0; i < 16; i++) {
        strchr(text, '.')[-1] = (char)('1' + i / 4);
        assert_compiles_alike(context, (Files){.outer = text});
    }
    assert_true(context->header_cache.facts.count > 0);
    swz_context_free(context);
}

static void a_kept_module_outlives_the_cache(void **state) {
    (void)state;
    swz_context *context = swz_context_create(NULL);
    Files files = {.outer = "float size = 1.0;\n"};
    for (int i = 0; i < 3; i++)
        assert_compiles_alike(context, files);
    swz_options options = options_with(&files);
    options.flags = SWZ_DEBUG_INFO;
    swz_module *module;
    swz_result_free(swz_check(context, SHADER, strlen(SHADER), &options, &module));
    char *remembered = (char *)context->header_cache.headers.items[0].text;
    memset(remembered, '?', strlen(remembered));
    swz_context_free(context);
    assert_same_and_free(swz_write(NULL, module, &options), compile_string(NULL, SHADER, &options));
    swz_module_free(module);
}

static const char *long_header(Arena *arena, uint32_t first, uint32_t count) {
    Text text = text_create(arena);
    text_append(&text, "float size = 1.0;\n");
    for (uint32_t i = first; i < first + count; i++)
        text_format(&text, "#ifdef A\n#else\nconst int c%u = %u;\n#endif\n", i, i);
    return text_string(&text);
}

static void memory_is_bounded(void **state) {
    swz_context *context = swz_context_create(NULL);
    const HeaderCache *cache = &context->header_cache;
    uint32_t times_full = 0;
    for (uint32_t i = 0; times_full < 2; i++) {
        assert_true(i < 40);
        Files files = {.outer = long_header(*state, i * 10000, 10000 + i)};
        for (int repeat = 0; repeat < 2; repeat++) {
            assert_compiles_alike(context, files);
            times_full += cache->is_full;
            assert_true(arena_spent(&cache->arena) < (uint64_t)HEADER_CACHE_BYTES / 4 * 5);
        }
    }
    swz_context_free(context);
}

static void a_cache_without_memory_fails_no_call(void **state) {
    Files files = {.outer = long_header(*state, 0, 2000)};
    swz_options options = options_with(&files);
    swz_result *expected = compile_string(NULL, SHADER, &options);
    uint32_t survived = 0;
    bool has_failed = true;
    for (size_t request = 2; has_failed; request++) {
        Ledger ledger = {.failing_request = request};
        swz_context *context = context_with_ledger(&ledger);
        for (int i = 0; i < 3; i++) {
            swz_result *result = compile_string(context, SHADER, &options);
            assert_true(result->status == SWZ_ERROR_OUT_OF_MEMORY ||
                        has_same_output(result, expected));
            survived += context->header_cache.is_full && result->status == SWZ_OK;
            swz_result_free(result);
        }
        swz_context_free(context);
        assert_int_equal(ledger.bytes_held, 0);
        has_failed = ledger.requests >= request;
    }
    assert_true(survived >= 3);
    swz_result_free(expected);
}

static void the_units_of_a_program_share_headers(void **state) {
    (void)state;
    static const char fragment[] = "#version 450\n#define size other\n#include \"outer\"\nvoid "
                                   "main() { gl_FragDepth = other; }";
    swz_source sources[] = {
        {.text = SHADER, .size = strlen(SHADER)},
        {.text = fragment, .size = strlen(fragment), .stage = SWZ_STAGE_FRAGMENT}};
    swz_options options = options_with(&(Files){.outer = "float size = 0.5;\n"});
    swz_result *expected = swz_compile_program(NULL, sources, 2, &options);
    swz_context *context = swz_context_create(NULL);
    for (int i = 0; i < 3; i++) {
        swz_result *result = swz_compile_program(context, sources, 2, &options);
        assert_int_equal(result->stage_count, 2);
        for (size_t stage = 0; stage < 2; stage++)
            assert_memory_equal(result->stages[stage]->output, expected->stages[stage]->output,
                                expected->stages[stage]->output_size);
        swz_result_free(result);
    }
    swz_context_free(context);
    swz_result_free(expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(random_headers_give_the_same_tokens),
        ARENA_TEST(an_edit_of_the_same_size_is_seen),
        ARENA_TEST(a_kept_module_outlives_the_cache),
        ARENA_TEST(memory_is_bounded),
        ARENA_TEST(a_cache_without_memory_fails_no_call),
        ARENA_TEST(the_units_of_a_program_share_headers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
