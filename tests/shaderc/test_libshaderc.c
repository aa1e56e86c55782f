// libshaderc.so.1 as a program sees it that was compiled against shaderc's own header.

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <pthread.h>
#include <shaderc/shaderc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EMPTY "#version 450\nvoid main() {}\n"
#define WARNED "#version 450\n#extension GL_none_such : enable\nvoid main() {}\n"
#define STORING(value) \
    "#version 450\nlayout(binding = 1) buffer B { int x; };\nvoid main() { x = " value "; }\n"

static shaderc_compiler_t compiler;
static shaderc_compile_options_t options;
static shaderc_compilation_result_t result; // the latest

static int set_up(void **state) {
    (void)state;
    compiler = shaderc_compiler_initialize();
    options = shaderc_compile_options_initialize();
    result = NULL;
    return !compiler || !options;
}

static int tear_down(void **state) {
    (void)state;
    shaderc_result_release(result);
    shaderc_compile_options_release(options);
    shaderc_compiler_release(compiler);
    return 0;
}

// To assembly.
static shaderc_compilation_status compile(const char *source, shaderc_shader_kind kind) {
    shaderc_result_release(result);
    result = shaderc_compile_into_spv_assembly(compiler, source, strlen(source), kind, "label.vert",
                                               "main", options);
    return shaderc_result_get_compilation_status(result);
}

static void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("'%s' is not in:\n%s", part, text);
}

static void assert_output(const char *source, shaderc_shader_kind kind, const char *part) {
    compile(source, kind);
    assert_string_equal(shaderc_result_get_error_message(result), "");
    assert_contains(shaderc_result_get_bytes(result), part);
}

static void assert_error(const char *source, const char *part) {
    assert_int_equal(compile(source, shaderc_compute_shader),
                     shaderc_compilation_status_compilation_error);
    assert_int_equal(shaderc_result_get_length(result), 0);
    assert_int_equal(shaderc_result_get_num_errors(result), 1);
    assert_contains(shaderc_result_get_error_message(result), part);
}

static void a_result_outlives_its_compiler(void **state) {
    (void)state;
    shaderc_compiler_t own = shaderc_compiler_initialize();
    result = shaderc_compile_into_spv(own, EMPTY "unread", strlen(EMPTY), shaderc_vertex_shader,
                                      "x.wgsl", "main", NULL);
    shaderc_compiler_release(own);
    assert_int_equal(shaderc_result_get_compilation_status(result), 0);
    const uint32_t *words = (const uint32_t *)shaderc_result_get_bytes(result);
    assert_int_equal(words[0], 0x07230203);
    assert_int_equal(words[1], shaderc_spirv_version_1_0);
    assert_int_equal(words[shaderc_result_get_length(result) / 4 - 1], 0x00010038); // OpFunctionEnd
}

static void each_kind_names_its_stage(void **state) {
    (void)state;
    static const struct {
        shaderc_shader_kind forced;
        shaderc_shader_kind by_default;
        const char *layout;
        const char *model;
    } kinds[] = {
#define KIND(name, layout, model) \
    {shaderc_##name##_shader, shaderc_glsl_default_##name##_shader, layout, "OpEntryPoint " model}
        KIND(vertex, "", "Vertex"),
        KIND(fragment, "", "Fragment"),
        KIND(compute, "", "GLCompute"),
        KIND(geometry, "layout(points) in; layout(points, max_vertices = 1) out;", "Geometry"),
        KIND(tess_control, "layout(vertices = 3) out;", "TessellationControl"),
        KIND(tess_evaluation, "layout(quads) in;", "TessellationEvaluation"),
        KIND(raygen, "", "RayGeneration"),
        KIND(anyhit, "", "AnyHit"),
        KIND(closesthit, "", "ClosestHit"),
        KIND(miss, "", "Miss"),
        KIND(intersection, "", "Intersection"),
        KIND(callable, "", "Callable"),
        KIND(task, "#extension GL_EXT_mesh_shader : require", "Task"),
        KIND(mesh,
             "#extension GL_EXT_mesh_shader : require\n"
             "layout(points, max_vertices = 1, max_primitives = 1) out;",
             "Mesh"),
    };
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan,
                                           shaderc_env_version_vulkan_1_2);
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        char source[256];
        snprintf(source, sizeof source,
                 "#version 460\n#extension GL_EXT_ray_tracing : enable\n%s\nvoid main() {}",
                 kinds[i].layout);
        assert_output(source, kinds[i].forced, kinds[i].model);
        assert_output(source, kinds[i].by_default, kinds[i].model);
    }
}

static void a_pragma_outranks_only_a_default_kind(void **state) {
    (void)state;
    const char *source = EMPTY "#pragma shader_stage(fragment)\n";
    assert_output(source, shaderc_glsl_infer_from_source, "Fragment");
    assert_output(source, shaderc_glsl_default_compute_shader, "Fragment");
    assert_output(source, shaderc_compute_shader, "GLCompute");
    assert_int_equal(compile(EMPTY, shaderc_glsl_infer_from_source),
                     shaderc_compilation_status_invalid_stage);
}

static void messages_are_counted(void **state) {
    (void)state;
    assert_error(STORING("missing"), "label.vert:3: error: 'missing' : ");
    assert_int_equal(compile(WARNED, shaderc_compute_shader), 0);
    assert_int_equal(shaderc_result_get_num_warnings(result), 1);
    shaderc_compile_options_set_warnings_as_errors(options);
    assert_error(WARNED, "label.vert:2: error: '#extension' : extension not supported");
    shaderc_compile_options_set_suppress_warnings(options);
    assert_output(WARNED, shaderc_compute_shader, "GLCompute");
}

static void macros_are_copied_and_replaced(void **state) {
    (void)state;
    shaderc_compile_options_add_macro_definition(options, "VALUE...", 5, "1...", 1);
    shaderc_compile_options_add_macro_definition(options, "NOTHING", 7, NULL, 0);
    shaderc_compile_options_t original = options;
    options = shaderc_compile_options_clone(original);
    shaderc_compile_options_release(original);
    assert_output(STORING("VALUE NOTHING + 40"), shaderc_compute_shader, " 41\n");
    shaderc_compile_options_add_macro_definition(options, "VALUE", 5, "2 \\\n+ 3", 7);
    assert_output(STORING("VALUE + 40"), shaderc_compute_shader, " 45\n");

    const char *source = STORING("VALUE");
    shaderc_result_release(result);
    result = shaderc_compile_into_preprocessed_text(
        compiler, source, strlen(source), shaderc_glsl_infer_from_source, "x", "", options);
    assert_contains(shaderc_result_get_bytes(result), "x = 2 + 3;");
}

typedef struct Library {
    char requests[128];
    int unreleased;
} Library;

// Neither string of an answer ends where its length says.
static shaderc_include_result *resolve(void *user, const char *requested, int type,
                                       const char *includer, size_t depth) {
    Library *library = user;
    size_t used = strlen(library->requests);
    snprintf(library->requests + used, sizeof library->requests - used, "%s %d %s %zu;", requested,
             type, includer, depth);
    library->unreleased++;
    shaderc_include_result *answer = malloc(sizeof *answer);
    if (strcmp(requested, "outer") == 0)
        *answer = (shaderc_include_result){"/outer...", 6, "#include <inner>\n...", 17, NULL};
    else if (strcmp(requested, "inner") == 0)
        *answer = (shaderc_include_result){"/inner...", 6, "77...", 2, NULL};
    else
        *answer = (shaderc_include_result){"", 0, "not in the archive...", 18, NULL};
    return answer;
}

static void release(void *user, shaderc_include_result *answer) {
    ((Library *)user)->unreleased--;
    free(answer);
}

static void includes_are_resolved_and_released(void **state) {
    (void)state;
    assert_error(STORING("\n#include \"outer\"\n"), "outer");
    Library library = {0};
    shaderc_compile_options_set_include_callbacks(options, resolve, release, &library);
    assert_output(STORING("\n#include \"outer\"\n"), shaderc_compute_shader, " 77\n");
    assert_string_equal(library.requests, "outer 0 label.vert 1;inner 1 /outer 2;");
    assert_error(STORING("\n#include \"absent\"\n"), "not in the archive\n");
    assert_int_equal(library.unreleased, 0);
}

static void limits_have_their_numbers(void **state) {
    (void)state;
    assert_output(STORING("gl_MaxVertexAttribs"), shaderc_compute_shader, " 16\n");
    shaderc_compile_options_set_limit(options, shaderc_limit_max_vertex_attribs, 1000);
    shaderc_compile_options_set_limit(options, shaderc_limit_max_patch_vertices, 20);
    shaderc_compile_options_set_limit(options, shaderc_limit_max_samples, 3);
    assert_output(STORING("gl_MaxVertexAttribs + gl_MaxPatchVertices + gl_MaxSamples"),
                  shaderc_compute_shader, " 1023\n");
}

static void bindings_are_assigned_and_shifted(void **state) {
    (void)state;
    shaderc_compile_options_set_binding_base(options, shaderc_uniform_kind_storage_buffer, 10);
    assert_output(STORING("0"), shaderc_compute_shader, "Binding 11");
    shaderc_compile_options_set_binding_base_for_stage(options, shaderc_vertex_shader,
                                                       shaderc_uniform_kind_storage_buffer, 20);
    assert_output(STORING("0"), shaderc_vertex_shader, "Binding 21");
    assert_output(STORING("0"), shaderc_compute_shader, "Binding 11");
    const char *bare = "#version 450\nbuffer B { vec4 x; };\nin vec4 v;\nvoid main() { x = v; }";
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    assert_int_not_equal(compile(bare, shaderc_vertex_shader), 0);
    shaderc_compile_options_set_auto_map_locations(options, true);
    assert_output(bare, shaderc_vertex_shader, "Binding 20");
}

static void the_target_is_chosen(void **state) {
    (void)state;
    shaderc_compile_options_set_target_env(options, shaderc_target_env_opengl, 0);
    assert_output(EMPTY, shaderc_fragment_shader, "OriginLowerLeft");
    // Programs pass the device's version, with its patch number.
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan,
                                           shaderc_env_version_vulkan_1_3 | 250);
    assert_output(EMPTY, shaderc_fragment_shader, "; Version: 1.6");
    shaderc_compile_options_set_target_spirv(options, shaderc_spirv_version_1_4);
    assert_output(EMPTY, shaderc_fragment_shader, "; Version: 1.4");
    shaderc_compile_options_set_forced_version_profile(options, 310, shaderc_profile_es);
    assert_output("void main() {}", shaderc_vertex_shader, "OpSource ESSL 310");
}

static void the_code_follows_the_options(void **state) {
    (void)state;
    const char *source = "#version 450\nlayout(location = 0) in vec4 v;\n"
                         "void main() { gl_Position = max(v, 0.0); }";
    shaderc_compile_options_set_nan_clamp(options, true);
    assert_output(source, shaderc_vertex_shader, "NMax");
    shaderc_compile_options_set_invert_y(options, true);
    assert_output(source, shaderc_vertex_shader, "OpFNegate");
    shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_performance);
    assert_output(source, shaderc_vertex_shader, "NMax");
    assert_null(strstr(shaderc_result_get_bytes(result), "OpName"));
    shaderc_compile_options_set_generate_debug_info(options);
    assert_output(source, shaderc_vertex_shader, "OpLine");
}

static void what_is_unsupported_is_an_error(void **state) {
    (void)state;
    shaderc_compile_options_set_source_language(options, shaderc_source_language_hlsl);
    assert_error(EMPTY, "HLSL");
    shaderc_compile_options_set_source_language(options, shaderc_source_language_glsl);
    shaderc_compile_options_set_hlsl_offsets(options, true);
    assert_error(EMPTY, "set_hlsl_offsets");
    shaderc_compile_options_set_hlsl_offsets(options, false);
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan, 450);
    assert_error(EMPTY, "no such version");

    shaderc_result_release(result);
    result = shaderc_assemble_into_spv(compiler, "OpNop", 5, options);
    assert_int_equal(shaderc_result_get_compilation_status(result),
                     shaderc_compilation_status_invalid_assembly);
    assert_contains(shaderc_result_get_error_message(result), "does not assemble");
}

static void versions_are_parsed(void **state) {
    (void)state;
    int version;
    shaderc_profile profile;
    assert_true(shaderc_parse_version_profile("310es", &version, &profile));
    assert_int_equal(version, 310);
    assert_int_equal(profile, shaderc_profile_es);
    assert_true(shaderc_parse_version_profile("450", &version, &profile));
    assert_int_equal(profile, shaderc_profile_none);
    assert_false(shaderc_parse_version_profile("451", &version, &profile));
    assert_false(shaderc_parse_version_profile("450_core", &version, &profile));
    unsigned spirv;
    unsigned revision;
    shaderc_get_spv_version(&spirv, &revision);
    assert_int_equal(spirv, 0x010600);
}

enum {
    THREAD_COUNT = 8,
    SHADERS_PER_THREAD = 100
};

typedef struct Worker {
    pthread_t thread;
    int first_number;
    int right_count;
} Worker;

static void *compile_own_numbers(void *argument) {
    Worker *worker = argument;
    for (int i = 0; i < SHADERS_PER_THREAD; i++) {
        char source[128];
        char expected[16];
        snprintf(source, sizeof source, STORING("%d"), worker->first_number + i);
        snprintf(expected, sizeof expected, " %d\n", worker->first_number + i);
        shaderc_compilation_result_t own = shaderc_compile_into_spv_assembly(
            compiler, source, strlen(source), shaderc_compute_shader, "x", "main", options);
        const char *text = shaderc_result_get_bytes(own);
        worker->right_count += text && strstr(text, expected);
        shaderc_result_release(own);
    }
    return NULL;
}

static void threads_share_a_compiler_and_its_options(void **state) {
    (void)state;
    Worker workers[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) {
        workers[i] = (Worker){.first_number = (i + 1) * 1000};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, compile_own_numbers, &workers[i]),
                         0);
    }
    for (int i = 0; i < THREAD_COUNT; i++)
        pthread_join(workers[i].thread, NULL);
    for (int i = 0; i < THREAD_COUNT; i++)
        assert_int_equal(workers[i].right_count, SHADERS_PER_THREAD);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_result_outlives_its_compiler),
        TEST(each_kind_names_its_stage),
        TEST(a_pragma_outranks_only_a_default_kind),
        TEST(messages_are_counted),
        TEST(macros_are_copied_and_replaced),
        TEST(includes_are_resolved_and_released),
        TEST(limits_have_their_numbers),
        TEST(bindings_are_assigned_and_shifted),
        TEST(the_target_is_chosen),
        TEST(the_code_follows_the_options),
        TEST(what_is_unsupported_is_an_error),
        TEST(versions_are_parsed),
        TEST(threads_share_a_compiler_and_its_options),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
