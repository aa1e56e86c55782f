// The promises of swizzle.h, other than those about memory.

#include "support.h"

#include <stdlib.h>

static const char SHADER[] = "#version 450\n"
                             "#pragma shader_stage(fragment)\n"
                             "layout(location = 0) out vec4 color;\n"
                             "void main() { color = sin(gl_FragCoord); }\n";

static swz_module *check_shader(swz_context *context) {
    swz_module *module;
    swz_result *result = swz_check(context, SHADER, strlen(SHADER), NULL, &module);
    assert_int_equal(result->status, SWZ_OK);
    assert_null(result->output);
    assert_non_null(module);
    swz_result_free(result);
    return module;
}

static void context_and_options_may_be_null(void **state) {
    (void)state;
    swz_result *result = compile_string(NULL, SHADER, NULL);
    assert_valid_spirv(result);
    assert_string_equal(result->log, "");
    assert_int_equal((uintptr_t)result->output % sizeof(uint32_t), 0);
    assert_int_equal(((const char *)result->output)[result->output_size], '\0');
    swz_result_free(result);
    swz_result_free(NULL);
    swz_module_free(NULL);
    swz_context_free(NULL);
}

static void source_needs_no_terminator(void **state) {
    size_t size = strlen(SHADER);
    swz_result *result = swz_compile(NULL, format_string(*state, "%sjunk", SHADER), size, NULL);
    assert_valid_spirv(result);
    swz_result_free(result);
}

static void a_module_is_written_to_every_version(void **state) {
    (void)state;
    swz_context *context = swz_context_create(NULL);
    swz_module *module = check_shader(context);
    for (uint32_t minor = 0; minor <= 6; minor++) {
        swz_options options = {.spirv_version = SWZ_SPIRV_VERSION(1, minor)};
        swz_result *written = swz_write(context, module, &options);
        swz_result *compiled = compile_string(context, SHADER, &options);
        assert_valid_spirv(written);
        assert_int_equal(((const uint32_t *)written->output)[1], options.spirv_version);
        assert_true(has_same_output(written, compiled));
        swz_result_free(written);
        swz_result_free(compiled);
    }
    swz_module_free(module);
    swz_context_free(context);
}

// The lowerings of one target must leave no trace for the next.
static void a_module_is_written_to_every_target(void **state) {
    (void)state;
    swz_module *module = check_shader(NULL);
    for (int target = SWZ_TARGET_MSL; target >= SWZ_TARGET_SPIRV; target--) {
        swz_options options = {.target = (swz_target)target};
        swz_result *written = swz_write(NULL, module, &options);
        swz_result *compiled = compile_string(NULL, SHADER, &options);
        assert_string_equal(written->log, "");
        assert_true(has_same_output(written, compiled));
        swz_result_free(written);
        swz_result_free(compiled);
    }
    swz_module_free(module);
}

// It has been read for any target, with its guards and its built-in functions written out.
static void kept_wgsl_is_written_as_valid_wgsl(void **state) {
    (void)state;
    static const char source[] =
        "var<workgroup> rounds: u32; var<workgroup> lock: atomic<u32>;\n"
        "@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {\n"
        "    let outcome = atomicCompareExchangeWeak(&lock, 0, countLeadingZeros(i));\n"
        "    if outcome.exchanged { rounds = 2 / i; }\n"
        "    if workgroupUniformLoad(&rounds) > 1 { storageBarrier(); }\n"
        "}\n";
    swz_options options = {.language = SWZ_LANGUAGE_WGSL, .target = SWZ_TARGET_WGSL};
    swz_module *module;
    swz_result_free(swz_check(NULL, source, strlen(source), &options, &module));
    swz_result *written = swz_write(NULL, module, &options);
    assert_int_equal(written->status, SWZ_OK);
    assert_non_null(strstr(written->output, "workgroupUniformLoad(&rounds)"));
    swz_result *checked = swz_check(NULL, written->output, written->output_size, &options, NULL);
    assert_string_equal(checked->log, "");
    swz_result_free(checked);
    swz_result_free(written);
    swz_module_free(module);
}

static void modules_and_results_outlive_their_context(void **state) {
    (void)state;
    swz_context *context = swz_context_create(NULL);
    swz_module *module = check_shader(context);
    swz_result *compiled = compile_string(context, SHADER, NULL);
    swz_context_free(context);
    swz_result *written = swz_write(NULL, module, NULL);
    swz_module_free(module);
    assert_valid_spirv(compiled);
    assert_true(has_same_output(written, compiled));
    swz_result_free(written);
    swz_result_free(compiled);
}

static void a_diagnostic_says_what_and_where(void **state) {
    (void)state;
    const char *source = "#version 450\nvoid main() { missing; }\n";
    swz_module *module = (swz_module *)&module;
    swz_options options = {.file_name = "a.vert"};
    swz_result *result = swz_check(NULL, source, strlen(source), &options, &module);
    assert_refused(result, SWZ_ERROR_SHADER, "undeclared-name");
    assert_null(module);
    assert_int_equal(result->diagnostic_count, 1);
    const swz_diagnostic *diagnostic = result->diagnostics[0];
    assert_int_equal(diagnostic->severity, SWZ_SEVERITY_ERROR);
    assert_string_equal(diagnostic->file, "a.vert");
    assert_int_equal(diagnostic->line, 2);
    assert_int_equal(diagnostic->column, 15);
    assert_int_equal(diagnostic->length, 7);
    assert_contains(result->log, diagnostic->message);
    swz_result_free(result);
}

// Knows two files, and writes each question that it is asked to the Text at `user`.
static int include_and_record(void *user, swz_include *include) {
    text_format(user, "%s from %s, angled %u, depth %u\n", include->requested, include->includer,
                include->is_angled, include->depth);
    if (strcmp(include->requested, "outer") == 0) {
        include->name = "lib/outer";
        include->text = "#include <inner>\n#include <inner>\n";
    } else if (strcmp(include->requested, "inner") == 0) {
        include->name = "lib/inner";
        include->text = "#pragma once\nvoid main() {}\n";
    } else {
        include->error = "the shelf is empty";
        return 0;
    }
    include->size = strlen(include->text);
    return 1;
}

static void includes_come_through_the_callback(void **state) {
    Text asked = text_create(*state);
    swz_options options = {
        .file_name = "a.vert", .include = include_and_record, .include_user = &asked};
    swz_result *result = compile_string(NULL, "#version 450\n#include \"outer\"\n", &options);
    assert_valid_spirv(result);
    assert_contains(text_string(&asked), "outer from a.vert, angled 0, depth 1\n"
                                         "inner from lib/outer, angled 1, depth 2\n");
    assert_int_equal(result->included_file_count, 2);
    assert_string_equal(result->included_files[0], "lib/outer");
    assert_string_equal(result->included_files[1], "lib/inner");
    swz_result_free(result);

    result = compile_string(NULL, "#version 450\n#include \"absent\"\n", &options);
    assert_refused(result, SWZ_ERROR_SHADER, "include");
    assert_contains(result->log, "the shelf is empty");
    swz_result_free(result);

    options.include = NULL;
    result = compile_string(NULL, "#version 450\n#include \"outer\"\n", &options);
    assert_refused(result, SWZ_ERROR_SHADER, "include");
    swz_result_free(result);
}

static int include_padded(void *user, swz_include *include) {
    include->text = user;
    include->size = strlen(user);
    include->is_padded = 1;
    return 1;
}

static void a_padded_include_is_read_in_place(void **state) {
    (void)state;
    static const char text[] = "\xEF\xBB\xBFvoid main() { misspelled; } // no line end";
    char *padded = calloc(strlen(text) + SWZ_PADDING, 1);
    assert_non_null(padded);
    memcpy(padded, text, sizeof text);
    swz_options options = {
        .file_name = "a.vert", .include = include_padded, .include_user = padded};
    swz_result *result = compile_string(NULL, "#version 450\n#include \"b\"\n", &options);
    free(padded); // the result keeps nothing of it
    assert_refused(result, SWZ_ERROR_SHADER, "undeclared-name");
    assert_contains(result->log, "b:1:15");
    assert_contains(result->log, "misspelled; } // no line end");
    swz_result_free(result);
}

static void macros_apply_in_order(void **state) {
    (void)state;
    const swz_macro macros[] = {{"GONE", "1"}, {"GONE", NULL}, {"A", "4"}, {"PICK(a,b)", "b"}};
    swz_options options = {.macros = macros, .macro_count = COUNT_OF(macros)};
    const char *source = "#version 450\nGONE PICK(3, A)\n";
    swz_result *result = swz_dump(NULL, source, strlen(source), &options, SWZ_DUMP_PREPROCESSED);
    assert_contains(result->output, "GONE 4");
    swz_result_free(result);
}

static void wrong_options_are_refused(void **state) {
    (void)state;
    swz_options options = {0};
    const struct {
        swz_options options;
        const char *code;
    } rows[] = {
        {{.reserved = {&options}}, "usage"},
        {{.reserved[COUNT_OF(options.reserved) - 1] = &options}, "usage"},
        {{.flags = BIT(31)}, "usage"},
        {{.stage = (swz_stage)99}, "usage"},
        {{.environment = (swz_environment)99}, "usage"},
        {{.spirv_version = SWZ_SPIRV_VERSION(2, 0)}, "usage"},
        {{.macros = &(swz_macro){"1x", ""}, .macro_count = 1}, "usage"},
        {{.macros = &(swz_macro){"X", "\n#error"}, .macro_count = 1}, "usage"},
        {{.entry_point = "other"}, "entry-point"},
        {{.target = SWZ_TARGET_MSL, .environment = SWZ_ENV_OPENGL}, "usage"},
        {{.shift_count = 1}, "usage"},
        {{.shifts = &(swz_shift){.amount = UINT32_MAX}, .shift_count = 1}, "usage"},
        {{.default_set = UINT32_MAX}, "usage"},
        {{.default_stage = SWZ_STAGE_CALLABLE + 1}, "usage"},
        {{.target = SWZ_TARGET_GLSL, .glsl_version = 451}, "usage"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        swz_result *result = compile_string(NULL, SHADER, &rows[i].options);
        assert_refused(result, SWZ_ERROR_USAGE, rows[i].code);
        swz_result_free(result);
    }
}

static void a_missing_source_or_module_is_refused(void **state) {
    (void)state;
    swz_result *results[] = {swz_compile(NULL, NULL, 1, NULL), swz_write(NULL, NULL, NULL)};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_refused(results[i], SWZ_ERROR_USAGE, "usage");
        swz_result_free(results[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(context_and_options_may_be_null),
        ARENA_TEST(source_needs_no_terminator),
        cmocka_unit_test(a_module_is_written_to_every_version),
        cmocka_unit_test(a_module_is_written_to_every_target),
        cmocka_unit_test(kept_wgsl_is_written_as_valid_wgsl),
        cmocka_unit_test(modules_and_results_outlive_their_context),
        cmocka_unit_test(a_diagnostic_says_what_and_where),
        ARENA_TEST(includes_come_through_the_callback),
        cmocka_unit_test(a_padded_include_is_read_in_place),
        cmocka_unit_test(macros_apply_in_order),
        cmocka_unit_test(wrong_options_are_refused),
        cmocka_unit_test(a_missing_source_or_module_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
