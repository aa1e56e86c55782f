// Programs and limits, through the public API.

#include "support.h"

static swz_source source_of(const char *file_name, const char *text) {
    return (swz_source){.file_name = file_name, .text = text, .size = strlen(text)};
}

static const char VERTEX[] = "#version 450\nlayout(location = 0) out vec2 uv;\nvec2 corner();\n"
                             "void main() { uv = corner(); }\n";
static const char HELPER[] = "#version 450\nvec2 corner() { return vec2(gl_VertexIndex); }\n";
static const char FRAGMENT[] = "#version 450\nlayout(location = 0) in TYPE uv;\nvoid main() {}\n";

static swz_result *link_with(const char *type, swz_options options, bool only_checks) {
    swz_source sources[] = {source_of("a.frag", FRAGMENT), source_of("a.vert", VERTEX),
                            source_of("helper", HELPER)};
    sources[2].stage = SWZ_STAGE_VERTEX;
    options.macros = &(swz_macro){"TYPE", type};
    options.macro_count = 1;
    return (only_checks ? swz_check_program : swz_compile_program)(NULL, sources, COUNT_OF(sources),
                                                                   &options);
}

static void each_stage_has_its_output_and_reflection(void **state) {
    (void)state;
    swz_result *result = link_with("vec2", (swz_options){.flags = SWZ_REFLECT}, false);
    assert_int_equal(result->status, SWZ_OK);
    assert_null(result->output);
    assert_null(result->reflection);
    assert_int_equal(result->stage_count, 2);
    for (size_t i = 0; i < result->stage_count; i++) {
        const swz_stage_result *stage = result->stages[i];
        assert_string_equal(swz_stage_name(stage->stage), i ? "frag" : "vert");
        assert_int_equal(stage->reflection->entry_points[0]->stage, stage->stage);
        assert_null(stage->reflection_json);
        assert_valid_spirv(
            &(swz_result){.output = stage->output, .output_size = stage->output_size, .log = ""});
    }
    swz_result_free(result);
}

static void checking_writes_nothing(void **state) {
    (void)state;
    swz_result *result = link_with("vec2", (swz_options){.flags = SWZ_REFLECT_JSON}, true);
    assert_int_equal(result->stage_count, 2);
    assert_null(result->stages[1]->output);
    assert_contains(result->stages[1]->reflection_json, "\"uv\"");
    swz_result_free(result);
}

static void a_mismatch_names_both_files(void **state) {
    (void)state;
    swz_result *result = link_with("vec3", (swz_options){0}, false);
    assert_refused(result, SWZ_ERROR_SHADER, "link-mismatch");
    assert_int_equal(result->stage_count, 0);
    assert_int_equal(result->diagnostic_count, 2);
    assert_string_equal(result->diagnostics[0]->file, "a.frag");
    assert_string_equal(result->diagnostics[1]->file, "a.vert");
    assert_int_equal(result->diagnostics[1]->line, 2);
    swz_result_free(result);
}

static void assert_is_misuse(swz_result *result) {
    assert_refused(result, SWZ_ERROR_USAGE, "usage");
    swz_result_free(result);
}

static void wrong_sources_are_refused(void **state) {
    (void)state;
    swz_source source = source_of("a.vert", VERTEX);
    assert_is_misuse(swz_compile_program(NULL, NULL, 1, NULL));
    assert_is_misuse(swz_compile_program(NULL, &source, 0, NULL));
    assert_is_misuse(swz_check_program(NULL, &(swz_source){.size = 1}, 1, NULL));
    source.reserved[1] = &source;
    assert_is_misuse(swz_check_program(NULL, &source, 1, NULL));
    assert_null(swz_stage_name(SWZ_STAGE_AUTO));
}

static void the_later_limit_holds(void **state) {
    (void)state;
    const char *source = "#version 450\nint a[gl_MaxDrawBuffers - 40];\nvoid main() {}\n";
    swz_limit limits[] = {{"MaxDrawBuffers", 4}, {"MaxDrawBuffers", 41}};
    swz_options options = {.stage = SWZ_STAGE_FRAGMENT, .limits = limits};
    for (options.limit_count = 0; options.limit_count <= 2; options.limit_count++) {
        swz_result *result = compile_string(NULL, source, &options);
        assert_int_equal(result->status, options.limit_count == 2 ? SWZ_OK : SWZ_ERROR_SHADER);
        swz_result_free(result);
    }
    options.limits = NULL;
    assert_is_misuse(compile_string(NULL, source, &options));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stage_has_its_output_and_reflection),
        cmocka_unit_test(checking_writes_nothing),
        cmocka_unit_test(a_mismatch_names_both_files),
        cmocka_unit_test(wrong_sources_are_refused),
        cmocka_unit_test(the_later_limit_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
