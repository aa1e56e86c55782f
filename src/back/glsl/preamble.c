// What the output starts with: its version, the extensions that it needs, and its stage's layout.

#include "back/glsl/glsl.h"
#include "base/string_list.h"
#include "ir/annotations.h"

// Features

static bool glsl_version_reaches(const GlslOutput *output, const uint16_t since[2]) {
    return since[output->is_es] && output->version >= since[output->is_es];
}

void glsl_find_given_extensions(GlslOutput *output, const Module *module) {
    bool is_no_older = output->version >= module->source_version;
    for (uint32_t i = 0; i < module->driver_extensions.count; i++) {
        const char *name = name_text(&module->names, module->driver_extensions.items[i]);
        for (uint32_t each = 1; each < EXTENSION_COUNT; each++)
            output->is_given[each] |= glsl_version_reaches(output, EXTENSIONS[each].since) &&
                                      (is_no_older || glsl_opengl_has_extension(output, each)) &&
                                      strcmp(EXTENSIONS[each].name, name) == 0;
    }
    if (output->is_given[EXTENSION_GL_ANDROID_extension_pack_es31a])
        output->is_given[EXTENSION_GL_EXT_primitive_bounding_box] = true;
    // What these two give is written as 1.50 has it, and not in their own words.
    output->is_given[EXTENSION_GL_EXT_gpu_shader4] = false;
    output->is_given[EXTENSION_GL_ARB_geometry_shader4] &= output->version >= 150;
}

static Extension given_extension(const GlslOutput *output, Feature feature) {
    const uint16_t *each = FEATURES[feature].extensions;
    while (*each && !output->is_given[*each])
        each++;
    return *each;
}

bool glsl_version_has(const GlslOutput *output, Feature feature) {
    return glsl_version_reaches(output, FEATURES[feature].since) ||
           (output->is_matched_by_name && given_extension(output, feature));
}

static bool can_enable(const GlslOutput *output, Extension extension) {
    return glsl_version_reaches(output, EXTENSIONS[extension].since) &&
           !EXTENSIONS[extension].is_opengl_only &&
           (!output->is_for_opengl || glsl_opengl_has_extension(output, extension));
}

// One that is given, or else the first that the version can have.
static Extension extension_giving(const GlslOutput *output, Feature feature) {
    if (given_extension(output, feature))
        return given_extension(output, feature);
    const uint16_t *each = FEATURES[feature].extensions;
    while (*each && !can_enable(output, *each))
        each++;
    return *each;
}

bool glsl_version_can_have(const GlslOutput *output, Feature feature) {
    return glsl_version_has(output, feature) || extension_giving(output, feature);
}

// `since` is the version that has it, or 0.
static _Noreturn void refuse_in_version(Printer *printer, const char *what, uint32_t since) {
    if (since)
        refuse_feature(printer, "%s, which came with version %u.%02u", what, since / 100,
                       since % 100);
    refuse_feature(printer, "%s%s", what, glsl_output(printer)->is_for_opengl ? " in OpenGL" : "");
}

void glsl_require_version(Printer *printer, uint16_t desktop, uint16_t es, const char *what) {
    uint32_t since = glsl_output(printer)->is_es ? es : desktop;
    if (glsl_output(printer)->version < since)
        refuse_in_version(printer, what, since);
}

void glsl_require_word(Printer *printer, Feature feature, const char *kind, const char *word) {
    if (!glsl_can_have(printer, feature))
        refuse_in_version(
            printer,
            format_string(printer->arena, "%s '%.*s'", kind, (int)strcspn(word, " "), word),
            FEATURES[feature].since[glsl_output(printer)->is_es]);
    glsl_require(printer, feature);
}

static _Noreturn void refuse_glsl_feature(Printer *printer, Feature feature) {
    static const char names[] =
#define FEATURE(identifier, ...) #identifier "\0"
#define FEATURE_UNLESS FEATURE
#include "glsl/features.def"
#undef FEATURE
#undef FEATURE_UNLESS
        ;
    const GlslOutput *output = glsl_output(printer);
    uint32_t since = FEATURES[feature].since[output->is_es];
    const char *words = in_words(printer->arena, nth_string(names, feature), ' ');
    refuse_in_version(printer, format_string(printer->arena, "feature '%s'", words), since);
}

void glsl_require(Printer *printer, uint32_t feature) {
    if (glsl_version_reaches(glsl_output(printer), FEATURES[feature].since))
        return;
    Extension extension = extension_giving(glsl_output(printer), feature);
    if (!extension)
        refuse_glsl_feature(printer, feature);
    glsl_output(printer)->uses_extension[extension] = true;
}

// The workgroup's size

// The specialization constant that an axis is, perhaps converted; or 0.
static Value axis_parameter(const Module *module, Value size) {
    const Constant *constant = constant_at(module, size);
    if (constant->kind == CONSTANT_OPERATION && constant->op == OP_CONVERT)
        size = constant->operands[0];
    return constant_at(module, size)->kind == CONSTANT_PARAMETER ? size : 0;
}

void glsl_name_workgroup_size(Printer *printer) {
    static const char axes[][20] = {"gl_WorkGroupSize.x", "gl_WorkGroupSize.y",
                                    "gl_WorkGroupSize.z"};
    Value sizes = glsl_output(printer)->entry->workgroup_size;
    if (!sizes || !is_specialized(printer->module, sizes))
        return;
    name_constant(printer, sizes, "gl_WorkGroupSize");
    for (uint32_t axis = 0; axis < 3; axis++) {
        Value size = constant_at(printer->module, sizes)->operands[axis];
        if (constant_at(printer->module, size)->kind == CONSTANT_PARAMETER &&
            !constant_is_named(printer, size))
            name_constant(printer, size, axes[axis]);
    }
}

static void put_workgroup_size(GlslLayout *layout, Value sizes) {
    static const char words[][2][16] = {{"local_size_x", "local_size_x_id"},
                                        {"local_size_y", "local_size_y_id"},
                                        {"local_size_z", "local_size_z_id"}};
    const Module *module = layout->printer->module;
    for (uint32_t axis = 0; axis < 3; axis++) {
        Value size = constant_at(module, sizes)->operands[axis];
        Value parameter = axis_parameter(module, size);
        if (is_specialized(module, size) && !parameter)
            refuse_feature(layout->printer, "workgroup size that is computed from overrides");
        if (parameter && glsl_output(layout->printer)->is_for_opengl) {
            glsl_layout_word(layout, words[axis][0]);
            put(layout->printer, " = ");
            glsl_put_specialization_macro(layout->printer, parameter);
            continue;
        }
        if (integer_of(module, size) != 1 || (axis == 0 && !parameter))
            glsl_layout_number(layout, words[axis][0], (uint32_t)integer_of(module, size));
        if (parameter)
            glsl_layout_number(layout, words[axis][1], constant_at(module, parameter)->immediate);
    }
}

// The stage's layout

static const struct {
    uint8_t mode;
    uint16_t feature;
    bool is_output;
    uint8_t implied; // for a mode with a number: the number that needs no mention
    uint16_t stages;
    char word[34];
} GLSL_MODES[] = {
    {MODE_INPUT_POINTS, FEATURE_ALWAYS, false, 0, ANY_STAGE, "points"},
    {MODE_INPUT_LINES, FEATURE_ALWAYS, false, 0, ANY_STAGE, "lines"},
    {MODE_INPUT_LINES_ADJACENCY, FEATURE_ALWAYS, false, 0, ANY_STAGE, "lines_adjacency"},
    {MODE_INPUT_TRIANGLES, FEATURE_ALWAYS, false, 0, ANY_STAGE, "triangles"},
    {MODE_INPUT_TRIANGLES_ADJACENCY, FEATURE_ALWAYS, false, 0, ANY_STAGE, "triangles_adjacency"},
    {MODE_INPUT_QUADS, FEATURE_ALWAYS, false, 0, ANY_STAGE, "quads"},
    {MODE_INPUT_ISOLINES, FEATURE_ALWAYS, false, 0, ANY_STAGE, "isolines"},
    {MODE_INVOCATIONS, FEATURE_INVOCATIONS, false, 1, ANY_STAGE, "invocations"},
    {MODE_SPACING_EQUAL, FEATURE_ALWAYS, false, 0, TESE, "equal_spacing"},
    {MODE_SPACING_FRACTIONAL_EVEN, FEATURE_ALWAYS, false, 0, TESE, "fractional_even_spacing"},
    {MODE_SPACING_FRACTIONAL_ODD, FEATURE_ALWAYS, false, 0, TESE, "fractional_odd_spacing"},
    {MODE_CLOCKWISE, FEATURE_ALWAYS, false, 0, TESE, "cw"},
    {MODE_COUNTERCLOCKWISE, FEATURE_ALWAYS, false, 0, TESE, "ccw"},
    {MODE_POINT_MODE, FEATURE_ALWAYS, false, 0, TESE, "point_mode"},
    {MODE_EARLY_FRAGMENT_TESTS, FEATURE_IMAGES, false, 0, FRAG, "early_fragment_tests"},
    {MODE_POST_DEPTH_COVERAGE, FEATURE_POST_DEPTH_COVERAGE, false, 0, FRAG, "post_depth_coverage"},
    {MODE_PIXEL_INTERLOCK_ORDERED, FEATURE_INTERLOCK, false, 0, FRAG, "pixel_interlock_ordered"},
    {MODE_PIXEL_INTERLOCK_UNORDERED, FEATURE_INTERLOCK, false, 0, FRAG,
     "pixel_interlock_unordered"},
    {MODE_SAMPLE_INTERLOCK_ORDERED, FEATURE_INTERLOCK, false, 0, FRAG, "sample_interlock_ordered"},
    {MODE_SAMPLE_INTERLOCK_UNORDERED, FEATURE_INTERLOCK, false, 0, FRAG,
     "sample_interlock_unordered"},
    {MODE_RATE_INTERLOCK_ORDERED, FEATURE_SHADING_RATE_IMAGE, false, 0, FRAG,
     "shading_rate_interlock_ordered"},
    {MODE_RATE_INTERLOCK_UNORDERED, FEATURE_SHADING_RATE_IMAGE, false, 0, FRAG,
     "shading_rate_interlock_unordered"},
    {MODE_FULL_QUADS, FEATURE_QUAD_CONTROL, false, 0, FRAG, "full_quads"},
    {MODE_QUAD_DERIVATIVES, FEATURE_QUAD_CONTROL, false, 0, FRAG, "quad_derivatives"},
    {MODE_OUTPUT_POINTS, FEATURE_ALWAYS, true, 0, ANY_STAGE, "points"},
    {MODE_OUTPUT_LINES, FEATURE_ALWAYS, true, 0, ANY_STAGE, "lines"},
    {MODE_OUTPUT_LINE_STRIP, FEATURE_ALWAYS, true, 0, ANY_STAGE, "line_strip"},
    {MODE_OUTPUT_TRIANGLES, FEATURE_ALWAYS, true, 0, ANY_STAGE, "triangles"},
    {MODE_OUTPUT_TRIANGLE_STRIP, FEATURE_ALWAYS, true, 0, ANY_STAGE, "triangle_strip"},
    {MODE_OUTPUT_VERTICES, FEATURE_ALWAYS, true, 0, TESC, "vertices"},
    {MODE_OUTPUT_VERTICES, FEATURE_ALWAYS, true, 0, GEOM | MESH, "max_vertices"},
    {MODE_OUTPUT_PRIMITIVES, FEATURE_ALWAYS, true, 0, MESH, "max_primitives"},
};

static void put_stage_layout(Printer *printer, bool is_output) {
    static const bool has_number[MODE_COUNT] = {
#define MODE(identifier, is_numbered, spirv) is_numbered,
#include "ir/modes.def"
#undef MODE
    };
    const EntryPoint *entry = glsl_output(printer)->entry;
    GlslLayout layout = {printer, false};
    if (entry->workgroup_size && !is_output)
        put_workgroup_size(&layout, entry->workgroup_size);
    for (uint32_t i = 0; i < COUNT_OF(GLSL_MODES); i++) {
        Mode mode = GLSL_MODES[i].mode;
        if (!(entry->modes >> mode & 1) || GLSL_MODES[i].is_output != is_output ||
            !(GLSL_MODES[i].stages >> entry->stage & 1) ||
            (GLSL_MODES[i].implied && entry->mode_numbers[mode] == GLSL_MODES[i].implied))
            continue;
        glsl_require(printer, GLSL_MODES[i].feature);
        if (has_number[mode])
            glsl_layout_number(&layout, GLSL_MODES[i].word, entry->mode_numbers[mode]);
        else
            glsl_layout_word(&layout, GLSL_MODES[i].word);
    }
    glsl_layout_stage_annotations(&layout, is_output);
    if (!layout.is_open)
        return;
    glsl_layout_end(&layout);
    put(printer, is_output ? "out;\n" : "in;\n");
}

// The whole

static void put_stage_declarations(Printer *printer) {
    const GlslOutput *output = glsl_output(printer);
    const EntryPoint *entry = output->entry;
    printer->position = function_at(printer->module, entry->function)->position;
    Feature feature = STAGE_FEATURES[entry->stage];
    if (RAY_STAGES >> entry->stage & 1)
        feature = printer->module->ray_lineage == LINEAGE_EITHER && !output->is_for_opengl
                      ? FEATURE_V460
                      : FEATURE_RAY_TRACING;
    glsl_require(printer, glsl_in_lineage(printer->module, feature));
    if (entry->forces_opacity)
        glsl_require(printer, FEATURE_OPACITY_MICROMAP);
    if (printer->module->has_scoped_memory_model) {
        glsl_require(printer, FEATURE_MEMORY_SCOPES);
        put(printer, "#pragma use_vulkan_memory_model\n");
    }
    glsl_put_pragmas(printer);
    if (output->is_matched_by_name && entry->is_all_invariant) {
        glsl_require_version(printer, 120, 100, "qualifier 'invariant'");
        put(printer, "#pragma STDGL invariant(all)\n");
    }
    if (output->is_for_opengl)
        glsl_define_specialization_macros(printer);
    // A fragment shader of GLSL ES 1.00 need not have high precision.
    bool may_be_low = output->version == 100 && entry->stage == STAGE_FRAGMENT;
    put(printer, may_be_low ? "#ifdef GL_FRAGMENT_PRECISION_HIGH\n" : "");
    put(printer, output->is_es ? "precision highp float;\nprecision highp int;\n" : "");
    put(printer, may_be_low ? "#else\nprecision mediump float;\n#endif\n" : "");
    // It lets any sampler be given a handle, or be indexed freely.
    if (output->is_given[EXTENSION_GL_ARB_bindless_texture])
        glsl_require(printer, FEATURE_BINDLESS);
    if (entry->lacks_layouts)
        glsl_require(printer, FEATURE_GEOMETRY4);
    put_stage_layout(printer, false);
    if (!has_annotation_anywhere(printer->module, ANNOTATION_PASSTHROUGH)) // which implies these
        put_stage_layout(printer, true);
    if (entry->culls_primitives) {
        glsl_require(printer, FEATURE_PRIMITIVE_CULLING);
        put(printer, "layout(primitive_culling);\n");
    }
}

void glsl_put_preamble(Printer *printer) {
    const GlslOutput *output = glsl_output(printer);
    Interruption declarations = begin_part(printer);
    put(printer, "\n");
    put_stage_declarations(printer);
    if (printer->out.bytes.count == 1)
        printer->out.bytes.count = 0;

    Interruption directives = begin_part(printer);
    bool has_profile = output->is_given[EXTENSION_GL_ARB_compatibility] && output->version >= 150;
    put_numbered(printer, "#version ", output->version,
                 output->is_es && output->version >= 300 ? " es\n"
                 : has_profile                           ? " compatibility\n"
                                                         : "\n");
    for (uint32_t i = 0; i < EXTENSION_COUNT; i++) {
        // One that gives no feature may still change what the driver does.
        bool is_kept = output->is_given[i] && output->is_own_version &&
                       !(i == EXTENSION_GL_ARB_compatibility && has_profile);
        if (output->uses_extension[i] || is_kept) {
            put(printer, "#extension ");
            put(printer, EXTENSIONS[i].name);
            put(printer, output->uses_extension[i] ? " : require\n" : " : enable\n");
        }
    }
    end_part(printer, directives, PART_PREAMBLE);
    end_part(printer, declarations, PART_PREAMBLE);
}
