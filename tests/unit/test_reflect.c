// Reflection through the C API. test_reflect.py holds the numbers to an outside judge.

#include "support.h"

#include <stdlib.h>

static const char SHADER[] =
    "#version 450\n"
    "#pragma shader_stage(fragment)\n"
    "layout(constant_id = 7) const int COUNT = 3;\n"
    "struct Light { vec3 color; float range[2]; };\n"
    "layout(set = 1, binding = 2) uniform Scene {\n"
    "    bool is_lit; layout(row_major) mat2x3 turn; Light lights[COUNT];\n"
    "} scene;\n"
    "layout(binding = 0) readonly buffer Lights { Light more[]; };\n"
    "layout(binding = 1) uniform sampler2DArrayShadow shadows[4];\n"
    "layout(location = 3, component = 2) flat in ivec2 cell;\n"
    "layout(location = 0) out vec4 color;\n"
    "float unused() { return more[0].range[0]; }\n"
    "float shade() { return texture(shadows[1], gl_FragCoord); }\n"
    "void main() { color = vec4(scene.lights[cell.x].color, shade()); }\n";

static const swz_options REFLECT = {.flags = SWZ_REFLECT};

static void *allocate_plainly(void *user, size_t size) {
    (void)user;
    return malloc(size);
}

static void spoil_and_release(void *user, void *memory, size_t size) {
    (void)user;
    for (volatile char *byte = memory; size > 0; size--)
        *byte++ = 0x55;
    free(memory);
}

// The context is gone, and its memory spoilt, by the time that a test reads the result.
static swz_result *reflect_alone(const char *source) {
    swz_context *context =
        swz_context_create(&(swz_allocator){allocate_plainly, spoil_and_release, NULL});
    swz_result *result = compile_string(context, source, &REFLECT);
    swz_context_free(context);
    assert_string_equal(result->log, "");
    assert_non_null(result->reflection);
    return result;
}

static int set_up_shader(void **state) {
    *state = reflect_alone(SHADER);
    return 0;
}

static int tear_down_shader(void **state) {
    swz_result_free(*state);
    return 0;
}

#define SHADER_TEST(test) cmocka_unit_test_setup_teardown(test, set_up_shader, tear_down_shader)

static const swz_reflection *reflection_of(void **state) {
    return ((const swz_result *)*state)->reflection;
}

static void an_entry_point_has_its_inputs_and_outputs(void **state) {
    const swz_reflection *reflection = reflection_of(state);
    assert_int_equal(reflection->language, SWZ_LANGUAGE_GLSL);
    assert_int_equal(reflection->entry_point_count, 1);
    const swz_entry_point *entry = reflection->entry_points[0];
    assert_string_equal(entry->output_name, "main");
    assert_int_equal(entry->stage, SWZ_STAGE_FRAGMENT);
    assert_int_equal(entry->workgroup_size[0], 0);
    assert_int_equal(entry->input_count, 2);
    const swz_variable *cell = entry->inputs[0];
    assert_string_equal(cell->name, "cell");
    assert_null(cell->built_in);
    assert_int_equal(cell->location, 3);
    assert_int_equal(cell->component, 2);
    assert_int_equal(cell->offset, SWZ_NONE);
    assert_int_equal(cell->qualifiers, SWZ_QUALIFIER_FLAT);
    assert_int_equal(cell->type->scalar, SWZ_SCALAR_I32);
    assert_int_equal(cell->type->rows, 2);
    assert_string_equal(entry->inputs[1]->built_in, "frag_coord");
    assert_int_equal(entry->inputs[1]->location, SWZ_NONE);
    assert_int_equal(entry->output_count, 1);
    assert_string_equal(entry->outputs[0]->output_name, "color");
}

static void an_entry_point_uses_what_its_calls_reach(void **state) {
    const swz_reflection *reflection = reflection_of(state);
    const swz_entry_point *entry = reflection->entry_points[0];
    assert_int_equal(reflection->resource_count, 3);
    assert_int_equal(entry->resource_count, 2);
    assert_ptr_equal(entry->resources[0], reflection->resources[0]);
    assert_ptr_equal(entry->resources[1], reflection->resources[2]);
}

static void resources_have_their_slots_and_access(void **state) {
    const swz_resource *const *resources = reflection_of(state)->resources;
    assert_string_equal(resources[0]->name, "scene");
    assert_int_equal(resources[0]->set, 1);
    assert_int_equal(resources[0]->binding, 2);
    assert_int_equal(resources[0]->count, 1);
    assert_string_equal(resources[1]->name, "");
    assert_string_equal(resources[1]->type->name, "Lights");
    assert_int_equal(resources[1]->kind, SWZ_RESOURCE_STORAGE_BUFFER);
    assert_int_equal(resources[1]->access, SWZ_ACCESS_READ);
    assert_int_equal(resources[2]->kind, SWZ_RESOURCE_COMBINED_SAMPLER);
    assert_int_equal(resources[2]->count, 4);
    assert_int_equal(resources[2]->count_id, SWZ_NONE);
    assert_int_equal(resources[2]->type->dimension, SWZ_DIMENSION_2D);
    assert_true(resources[2]->type->is_arrayed && resources[2]->type->is_depth);
}

static void a_struct_is_described_for_each_layout(void **state) {
    const swz_reflection *reflection = reflection_of(state);
    const swz_variable *const *scene = reflection->resources[0]->type->members;
    assert_int_equal(scene[0]->type->scalar, SWZ_SCALAR_BOOL);
    assert_int_equal(scene[0]->type->size, 4);
    assert_int_equal(scene[1]->offset, 16);
    assert_int_equal(scene[1]->type->size, 48);
    assert_true(scene[1]->type->is_row_major);
    assert_int_equal(scene[2]->offset, 64);
    assert_int_equal(scene[2]->type->length_id, 7);

    const swz_type *in_std140 = scene[2]->type->element;
    const swz_type *in_std430 = reflection->resources[1]->type->members[0]->type->element;
    assert_int_equal(in_std140->members[1]->offset, 16);
    assert_int_equal(in_std140->members[1]->type->stride, 16);
    assert_int_equal(in_std430->members[1]->offset, 12);
    assert_int_equal(in_std430->members[1]->type->stride, 4);
    assert_int_equal(reflection->struct_count, 4);
    assert_ptr_equal(reflection->structs[in_std140->index], in_std140);
    assert_ptr_equal(reflection->structs[in_std430->index], in_std430);
}

static void a_constant_has_its_default(void **state) {
    const swz_reflection *reflection = reflection_of(state);
    assert_int_equal(reflection->constant_count, 1);
    const swz_constant *count = reflection->constants[0];
    assert_string_equal(count->name, "COUNT");
    assert_int_equal(count->id, 7);
    assert_true(count->is_specializable && count->has_value);
    assert_true(count->value == 3 && count->bits == 3);
}

static void nothing_is_described_unless_asked(void **state) {
    swz_result *plain = compile_string(NULL, SHADER, NULL);
    swz_result *json = compile_string(NULL, SHADER, &(swz_options){.flags = SWZ_REFLECT_JSON});
    assert_true(!plain->reflection && !plain->reflection_json && !json->reflection);
    assert_null(((const swz_result *)*state)->reflection_json);
    assert_contains(json->reflection_json, "\"version\": 1");
    assert_true(has_same_output(plain, *state));
    swz_result_free(plain);
    swz_result_free(json);
}

static void failures_and_dumps_describe_nothing(void **state) {
    (void)state;
    swz_options options = {.stage = SWZ_STAGE_VERTEX, .flags = SWZ_REFLECT | SWZ_REFLECT_JSON};
    const char *unwritable = "#version 450\nlayout(binding = 0) uniform sampler2DRect rectangle;\n"
                             "void main() {}\n";
    swz_result *results[] = {compile_string(NULL, "#version 450\nvoid main() { x; }", &options),
                             compile_string(NULL, unwritable, &options),
                             swz_dump(NULL, unwritable, strlen(unwritable), &options, SWZ_DUMP_IR)};
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        assert_int_equal(results[i]->status, i < 2 ? SWZ_ERROR_SHADER : SWZ_OK);
        assert_true(!results[i]->reflection && !results[i]->reflection_json);
        swz_result_free(results[i]);
    }
}

static void checking_and_writing_describe_what_compiling_does(void **state) {
    (void)state;
    swz_options options = {.flags = SWZ_REFLECT_JSON};
    swz_module *module;
    swz_result *compiled = compile_string(NULL, SHADER, &options);
    swz_result *checked = swz_check(NULL, SHADER, strlen(SHADER), &options, &module);
    swz_result *written = swz_write(NULL, module, &options);
    swz_module_free(module);
    assert_null(checked->output);
    assert_string_equal(checked->reflection_json, compiled->reflection_json);
    assert_string_equal(written->reflection_json, compiled->reflection_json);
    swz_result_free(compiled);
    swz_result_free(checked);
    swz_result_free(written);
}

static void references_may_form_a_long_ring(void **state) {
    enum {
        LENGTH = 20000
    };
    Text text = text_create(*state);
    text_append(&text, "#version 450\n#pragma shader_stage(compute)\n"
                       "#extension GL_EXT_buffer_reference : require\n");
    text_format(&text, "layout(buffer_reference) buffer B%d;\n", LENGTH - 1);
    for (int i = 0; i < LENGTH; i++)
        text_format(&text, "layout(buffer_reference) buffer B%d { B%d next; };\n", i,
                    (i + LENGTH - 1) % LENGTH);
    text_append(&text, "layout(push_constant) uniform Start { B0 first; };\nvoid main() {}\n");
    swz_result *result = reflect_alone(text_string(&text));
    const swz_type *first = result->reflection->resources[0]->type->members[0]->type->element;
    int length = 1;
    for (const swz_type *at = first; (at = at->members[0]->type->element) != first;)
        length++;
    assert_int_equal(length, LENGTH);
    swz_result_free(result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SHADER_TEST(an_entry_point_has_its_inputs_and_outputs),
        SHADER_TEST(an_entry_point_uses_what_its_calls_reach),
        SHADER_TEST(resources_have_their_slots_and_access),
        SHADER_TEST(a_struct_is_described_for_each_layout),
        SHADER_TEST(a_constant_has_its_default),
        SHADER_TEST(nothing_is_described_unless_asked),
        cmocka_unit_test(failures_and_dumps_describe_nothing),
        cmocka_unit_test(checking_and_writing_describe_what_compiling_does),
        ARENA_TEST(references_may_form_a_long_ring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
