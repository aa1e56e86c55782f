// Each allocation of a call fails in turn. Nothing may leak, and the context must go on working.

#include "support.h"

// `line` is a format that takes a count twice.
typedef struct Language {
    swz_options options;
    const char *start;
    const char *line;
    const char *end;
} Language;

static const Language LANGUAGES[] = {
    {{.stage = SWZ_STAGE_VERTEX, .flags = SWZ_DEBUG_INFO},
     "#version 450\n#define TWICE(x) (x + x)\nvoid main() {\n",
     "gl_Position[%d & 3] *= TWICE(gl_VertexIndex) * %d.5;\n",
     "}"},
    {{.language = SWZ_LANGUAGE_WGSL, .flags = SWZ_DEBUG_INFO | SWZ_KEEP_OVERRIDES},
     "override size = 4;\nvar<workgroup> tile: array<f32, size>;\n"
     "fn load(p: ptr<workgroup, f32>) -> f32 { workgroupBarrier(); return *p; }\n"
     "@compute @workgroup_size(size) fn main(@builtin(local_invocation_index) i: u32) {\n",
     "tile[%d & 3] = load(&tile[i]) * %d.5;\n",
     "}"},
    {{.language = SWZ_LANGUAGE_KAGE},
     "package main\nvar Time float\nfunc Fragment(start vec4) vec4 {\nat := start\n",
     "at = sin(at * %d + Time) * %d.5\n",
     "return at\n}"},
};

typedef struct Shader {
    const char *source;
    const swz_options *options;
} Shader;

typedef swz_result *Call(swz_context *context, Shader shader);

static swz_result *compile(swz_context *context, Shader shader) {
    return compile_string(context, shader.source, shader.options);
}

static swz_result *check_then_write(swz_context *context, Shader shader) {
    swz_module *module;
    swz_result *result =
        swz_check(context, shader.source, strlen(shader.source), shader.options, &module);
    assert_int_equal(module != NULL, result->status == SWZ_OK);
    if (!module)
        return result;
    swz_result_free(result);
    result = swz_write(context, module, shader.options);
    swz_module_free(module);
    return result;
}

static swz_result *reflect(swz_context *context, Shader shader) {
    swz_options options = *shader.options;
    options.flags |= SWZ_REFLECT | SWZ_REFLECT_JSON;
    swz_result *result = compile_string(context, shader.source, &options);
    assert_int_equal(result->reflection != NULL, result->status == SWZ_OK);
    return result;
}

// The shader is both stages, and one of them has a second unit.
static swz_result *link_stages(swz_context *context, Shader shader) {
    static const char helper[] = "#version 450\nlayout(binding = 0) uniform B0 { float a0[]; };\n";
    swz_source whole = {.text = shader.source, .size = strlen(shader.source)};
    swz_source sources[] = {whole, whole, {.text = helper, .size = sizeof helper - 1}};
    sources[0].stage = SWZ_STAGE_FRAGMENT;
    swz_options options = *shader.options;
    options.flags |= SWZ_REFLECT | SWZ_AUTO_BIND;
    return swz_compile_program(context, sources, COUNT_OF(sources), &options);
}

// Long enough that the arena has to grow in several phases.
static Shader long_shader(Arena *arena, const Language *language, const char *last_statement) {
    Text text = text_create(arena);
    text_append(&text, language->start);
    for (int i = 0; i < 600; i++)
        text_format(&text, language->line, i, i);
    text_format(&text, "%s\n%s\n", last_statement, language->end);
    return (Shader){text_string(&text), &language->options};
}

// So many that the arena also grows after the result has been allocated.
static Shader many_blocks(Arena *arena) {
    Text text = text_create(arena);
    text_append(&text, "#version 450\nvoid main() {}\n");
    for (int i = 0; i < 3000; i++)
        text_format(&text, "layout(binding = %d) uniform B%d { float a%d[%d]; };\n", i, i, i,
                    i + 1);
    return (Shader){text_string(&text), &LANGUAGES[0].options};
}

static void assert_same_result(const swz_result *actual, const swz_result *expected) {
    assert_int_equal(actual->status, expected->status);
    assert_string_equal(actual->log, expected->log);
    assert_true(!expected->output || has_same_output(actual, expected));
    assert_int_equal(actual->stage_count, expected->stage_count);
    for (size_t i = 0; i < expected->stage_count; i++) {
        assert_int_equal(actual->stages[i]->output_size, expected->stages[i]->output_size);
        assert_memory_equal(actual->stages[i]->output, expected->stages[i]->output,
                            expected->stages[i]->output_size);
    }
    if (expected->reflection_json)
        assert_string_equal(actual->reflection_json, expected->reflection_json);
}

// Returns whether the call got as far as the request that fails.
static bool survives_failure(size_t request, Call *call, Shader shader,
                             const swz_result *expected) {
    Ledger ledger = {.failing_request = request};
    swz_context *context = context_with_ledger(&ledger);
    if (!context) {
        assert_int_equal(request, 1);
        return true;
    }
    swz_result *result = call(context, shader);
    bool has_failed = ledger.requests >= request;
    if (has_failed) {
        assert_int_equal(result->status, SWZ_ERROR_OUT_OF_MEMORY);
        assert_null(result->output);
        assert_contains(result->log, "memory");
        swz_result_free(result);
        result = call(context, shader);
    }
    swz_context_free(context);
    assert_same_result(result, expected);
    swz_result_free(result);
    assert_int_equal(ledger.bytes_held, 0);
    return has_failed;
}

static void fail_each_allocation(Call *call, Shader shader, swz_status status) {
    swz_result *expected = call(NULL, shader);
    assert_int_equal(expected->status, status);
    if (status == SWZ_OK && shader.options->target == SWZ_TARGET_SPIRV && !expected->stage_count)
        assert_valid_spirv(expected);
    size_t request = 1;
    while (survives_failure(request, call, shader, expected))
        request++;
    assert_true(request > 4);
    swz_result_free(expected);
}

static void fail_in_each_language(Arena *arena, Call *call, const char *last_statement,
                                  swz_status status) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++)
        fail_each_allocation(call, long_shader(arena, &LANGUAGES[i], last_statement), status);
}

static void while_compiling(void **state) {
    fail_in_each_language(*state, compile, "", SWZ_OK);
}

static void while_keeping_and_writing_a_module(void **state) {
    fail_in_each_language(*state, check_then_write, "", SWZ_OK);
}

static void in_each_language_and_target(void **state) {
    for (size_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        Language language = LANGUAGES[i];
        Shader shader = long_shader(*state, &language, "");
        for (swz_target target = SWZ_TARGET_SPIRV; target <= SWZ_TARGET_MSL; target++) {
            language.options.target = target;
            language.options.flags = 0;
            fail_each_allocation(reflect, shader, SWZ_OK);
            fail_each_allocation(check_then_write, shader, SWZ_OK);
            language.options.flags = SWZ_OPTIMIZE;
            fail_each_allocation(compile, shader, SWZ_OK);
        }
    }
}

static void while_reflecting(void **state) {
    fail_each_allocation(reflect, many_blocks(*state), SWZ_OK);
}

static void while_linking(void **state) {
    fail_each_allocation(link_stages, many_blocks(*state), SWZ_OK);
}

static void while_reporting_an_error(void **state) {
    fail_in_each_language(*state, compile, "missing();", SWZ_ERROR_SHADER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(while_compiling),
        ARENA_TEST(while_keeping_and_writing_a_module),
        ARENA_TEST(in_each_language_and_target),
        ARENA_TEST(while_reflecting),
        ARENA_TEST(while_linking),
        ARENA_TEST(while_reporting_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
