// Each allocation of a call fails in turn. Nothing may leak, and the context must go on working.

#include "support.h"

#include <stdlib.h>

typedef struct Ledger {
    size_t requests;
    size_t failing_request; // counted from 1
    size_t bytes_held;
} Ledger;

static void *allocate_or_fail(void *user, size_t size) {
    Ledger *ledger = user;
    if (++ledger->requests == ledger->failing_request)
        return NULL;
    ledger->bytes_held += size;
    return malloc(size);
}

static void release(void *user, void *memory, size_t size) {
    ((Ledger *)user)->bytes_held -= size;
    free(memory);
}

typedef swz_result *Call(swz_context *context, const char *source);

static const swz_options OPTIONS = {.stage = SWZ_STAGE_VERTEX, .flags = SWZ_DEBUG_INFO};

static swz_result *compile(swz_context *context, const char *source) {
    return compile_string(context, source, &OPTIONS);
}

static swz_result *check_then_write(swz_context *context, const char *source) {
    swz_module *module;
    swz_result *result = swz_check(context, source, strlen(source), &OPTIONS, &module);
    assert_int_equal(module != NULL, result->status == SWZ_OK);
    if (!module)
        return result;
    swz_result_free(result);
    result = swz_write(context, module, &OPTIONS);
    swz_module_free(module);
    return result;
}

static swz_result *reflect(swz_context *context, const char *source) {
    swz_options options = OPTIONS;
    options.flags |= SWZ_REFLECT | SWZ_REFLECT_JSON;
    swz_result *result = compile_string(context, source, &options);
    assert_int_equal(result->reflection != NULL, result->status == SWZ_OK);
    return result;
}

// Long enough that the arena has to grow in several phases.
static const char *long_shader(Arena *arena, const char *last_statement) {
    Text text = text_create(arena);
    text_append(&text, "#version 450\n#define TWICE(x) (x + x)\nvoid main() {\n");
    for (int i = 0; i < 1500; i++)
        text_format(&text, "float v%d = TWICE(gl_VertexIndex) * %d.5;\n", i, i);
    text_format(&text, "%s\n}\n", last_statement);
    return text_string(&text);
}

// So many that the arena also grows after the result has been allocated.
static const char *many_blocks(Arena *arena) {
    Text text = text_create(arena);
    text_append(&text, "#version 450\nvoid main() {}\n");
    for (int i = 0; i < 3000; i++)
        text_format(&text, "layout(binding = %d) uniform B%d { float a%d[%d]; };\n", i, i, i,
                    i + 1);
    return text_string(&text);
}

static void assert_same_result(const swz_result *actual, const swz_result *expected) {
    assert_int_equal(actual->status, expected->status);
    assert_string_equal(actual->log, expected->log);
    assert_true(expected->status != SWZ_OK || has_same_output(actual, expected));
    if (expected->reflection_json)
        assert_string_equal(actual->reflection_json, expected->reflection_json);
}

// Returns whether the call got as far as the request that fails.
static bool survives_failure(size_t request, Call *call, const char *source,
                             const swz_result *expected) {
    Ledger ledger = {.failing_request = request};
    swz_context *context = swz_context_create(&(swz_allocator){allocate_or_fail, release, &ledger});
    if (!context) {
        assert_int_equal(request, 1);
        return true;
    }
    swz_result *result = call(context, source);
    bool has_failed = ledger.requests >= request;
    if (has_failed) {
        assert_int_equal(result->status, SWZ_ERROR_OUT_OF_MEMORY);
        assert_null(result->output);
        assert_contains(result->log, "memory");
        swz_result_free(result);
        result = call(context, source);
    }
    swz_context_free(context);
    assert_same_result(result, expected);
    swz_result_free(result);
    assert_int_equal(ledger.bytes_held, 0);
    return has_failed;
}

static void fail_each_allocation(Call *call, const char *source, swz_status status) {
    swz_result *expected = call(NULL, source);
    assert_int_equal(expected->status, status);
    if (status == SWZ_OK)
        assert_valid_spirv(expected);
    size_t request = 1;
    while (survives_failure(request, call, source, expected))
        request++;
    assert_true(request > 4);
    swz_result_free(expected);
}

static void while_compiling(void **state) {
    fail_each_allocation(compile, long_shader(*state, ""), SWZ_OK);
}

static void while_keeping_and_writing_a_module(void **state) {
    fail_each_allocation(check_then_write, long_shader(*state, ""), SWZ_OK);
}

static void while_reflecting(void **state) {
    fail_each_allocation(reflect, many_blocks(*state), SWZ_OK);
}

static void while_reporting_an_error(void **state) {
    fail_each_allocation(compile, long_shader(*state, "missing;"), SWZ_ERROR_SHADER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(while_compiling),
        ARENA_TEST(while_keeping_and_writing_a_module),
        ARENA_TEST(while_reflecting),
        ARENA_TEST(while_reporting_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
