// The inputs, outputs and specialization constants of GLSL for OpenGL.

#include "back/glsl/glsl.h"

// Inputs and outputs

bool glsl_is_between_stages(const GlslOutput *output, Space space) {
    return space == SPACE_INPUT ? output->entry->stage != STAGE_VERTEX
                                : space == SPACE_OUTPUT && output->entry->stage != STAGE_FRAGMENT;
}

// Before 4.20 and ES 3.00, OpenGL wants two stages to say it alike.
bool glsl_says_invariance(const GlslOutput *output, Space space) {
    if (space != SPACE_INPUT)
        return !(output->is_matched_by_name && output->entry->is_all_invariant);
    return glsl_is_legacy(output) ||
           (output->is_matched_by_name && !output->is_es && output->version < 420);
}

Feature glsl_location_feature(const GlslOutput *output, Space space) {
    if (space == SPACE_LOOSE_UNIFORM || space == SPACE_RESOURCE)
        return FEATURE_UNIFORM_LOCATIONS;
    return glsl_is_between_stages(output, space) ? FEATURE_VARYING_LOCATIONS : FEATURE_LOCATIONS;
}

bool glsl_opengl_omits_slot(const GlslOutput *output, Space space, Slot slot) {
    if (slot == SLOT_LOCATION)
        return !glsl_version_has(output, glsl_location_feature(output, space));
    return slot == SLOT_BINDING && !glsl_version_has(output, FEATURE_ANY_BINDING);
}

// Without locations, OpenGL matches the stages by names, which the source did not have to.
static const char *name_by_location(Printer *printer, const Global *global) {
    Stage stage = glsl_output(printer)->entry->stage;
    if (stage != STAGE_VERTEX && stage != STAGE_FRAGMENT)
        refuse_feature(printer,
                       "locations between stages, which a %s shader needs; they came with "
                       "version 4.10",
                       stage_long_name(stage));
    Interruption interruption = begin_part(printer);
    put_numbered(printer, "location", global->attributes.numbers[SLOT_LOCATION], "");
    if (global->attributes.numbers[SLOT_COMPONENT])
        refuse_feature(printer, "components between stages");
    const char *name = claim_name(printer, text_string(&printer->out));
    printer->out.bytes.count = 0;
    end_part(printer, interruption, PART_GLOBALS);
    return name;
}

static void check_es_interface(Printer *printer, const Global *global) {
    const GlslOutput *output = glsl_output(printer);
    const Type *type = global->type;
    if (glsl_is_between_stages(output, global->space)) {
        bool is_per_vertex = !(BIT(output->entry->stage) & (VERT | FRAG));
        if (type->kind == TYPE_ARRAY && !is_per_vertex && !is_numeric(type->element) &&
            !is_block(type->element))
            refuse_feature(printer, "arrays of arrays or of structs between stages");
    } else if (global->space == SPACE_INPUT && type->kind == TYPE_ARRAY) {
        refuse_feature(printer, "arrays as the inputs of a vertex shader");
    }
}

// Elsewhere the application places them, by their names.
static void check_color_is_placed(Printer *printer, const Global *global) {
    const U32Vector *interface = &glsl_output(printer)->entry->interface;
    for (uint32_t i = 0; i < interface->count && !has_slot(&global->attributes, SLOT_LOCATION);
         i++) {
        const Global *other = global_at(printer->module, interface->items[i]);
        if (other != global && other->space == SPACE_OUTPUT && !other->attributes.built_in)
            refuse_feature(printer, "way to have several colours without locations");
    }
}

void glsl_name_for_opengl(Printer *printer, uint32_t index) {
    const GlslOutput *output = glsl_output(printer);
    const Global *global = printer->module->globals.items[index];
    if (global->space != SPACE_INPUT && global->space != SPACE_OUTPUT)
        return;
    if (output->is_es)
        check_es_interface(printer, global);
    else if (global->space == SPACE_INPUT && output->entry->stage == STAGE_VERTEX &&
             global->type->kind == TYPE_ARRAY && !output->is_own_version)
        glsl_require_version(printer, 150, 0, "arrays as the inputs of a vertex shader");
    if (global->space == SPACE_OUTPUT && output->entry->stage == STAGE_FRAGMENT &&
        (output->is_es || glsl_is_legacy(output)) && !output->is_own_version)
        check_color_is_placed(printer, global);
    if (glsl_is_legacy(output))
        glsl_name_for_legacy(printer, index);
    if (glsl_is_between_stages(output, global->space) && !is_block(without_arrays(global->type)) &&
        has_slot(&global->attributes, SLOT_LOCATION) &&
        glsl_opengl_omits_slot(output, global->space, SLOT_LOCATION))
        printer->globals[index].name = name_by_location(printer, global);
}

const char *glsl_opengl_built_in(Printer *printer, BuiltIn built_in) {
    const GlslOutput *output = glsl_output(printer);
    if (built_in == BUILT_IN_VERTEX_INDEX) {
        glsl_require_version(printer, 130, 300, "index of a vertex");
        return "gl_VertexID";
    }
    if (built_in == BUILT_IN_INSTANCE_INDEX) {
        glsl_require_version(printer, 140, 300, "index of an instance");
        return "gl_InstanceID";
    }
    if (built_in == BUILT_IN_POINT_COORD)
        glsl_require_version(printer, 120, 100, "'gl_PointCoord'");
    if (built_in == BUILT_IN_INSTANCE_ID && output->version == 100)
        return "gl_InstanceIDEXT";
    if (built_in == BUILT_IN_FRAG_DATA && output->version == 100 &&
        output->is_given[EXTENSION_GL_EXT_draw_buffers])
        glsl_enable(printer, EXTENSION_GL_EXT_draw_buffers);
    if (built_in != BUILT_IN_FRAG_DEPTH || output->version != 100)
        return NULL;
    glsl_enable(printer, EXTENSION_GL_EXT_frag_depth);
    return "gl_FragDepthEXT";
}

// Specialization constants, which are macros that the application may define

void glsl_put_specialization_macro(Printer *printer, Value parameter) {
    put_numbered(printer, "SPEC_CONSTANT_", constant_at(printer->module, parameter)->immediate, "");
}

void glsl_put_specialization(Printer *printer, Value parameter) {
    const Type *type = constant_at(printer->module, parameter)->type;
    put(printer, " = ");
    const char *end = glsl_open_result(printer, type, SCALAR_I32);
    glsl_put_specialization_macro(printer, parameter);
    put(printer, end);
}

// Of constants that share an id, one with a name gives the default.
void glsl_define_specialization_macros(Printer *printer) {
    const Module *module = printer->module;
    Map defined = {0};
    for (uint32_t turn = 0; turn < 2; turn++) {
        for (uint32_t i = 0; i < module->constants.count; i++) {
            Value value = make_value(VALUE_CONSTANT, i);
            const Constant *constant = constant_at(module, value);
            if (constant->kind != CONSTANT_PARAMETER || map_get(&defined, constant->immediate) ||
                (turn == 0 && !constant_is_named(printer, value)))
                continue;
            map_add(printer->arena, &defined, constant->immediate, value);
            put(printer, "#ifndef ");
            glsl_put_specialization_macro(printer, value);
            put(printer, "\n#define ");
            glsl_put_specialization_macro(printer, value);
            put(printer, " ");
            put_constant_contents(printer, default_of(module, value), PRECEDENCE_ANY);
            put(printer, "\n#endif\n");
        }
    }
}
