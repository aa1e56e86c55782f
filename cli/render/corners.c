// What the rectangle's corners hold, and the vertex shader that hands it to a fragment shader.

#include "scene.h"

void span_corners(Attribute *attribute, uint32_t first_component, float width, float height) {
    fill_corners(attribute, first_component, 2, 0);
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        attribute->corners[corner][first_component] = corner & 1 ? width : 0;
        attribute->corners[corner][first_component + 1] = corner & 2 ? height : 0;
    }
}

void fill_corners(Attribute *attribute, uint32_t first_component, uint32_t count, float value) {
    uint32_t end = first_component + count;
    attribute->width = end > attribute->width ? end : attribute->width;
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        for (uint32_t i = first_component; i < end; i++)
            attribute->corners[corner][i] = value;
    }
}

void set_corners(Scene *scene, uint32_t location, const char *values) {
    if (location >= MOST_LOCATIONS || !scene->attributes[location].width)
        fail("--vertex names location %u, where the shader has no input", location);
    Attribute *attribute = &scene->attributes[location];
    size_t count = count_values(values);
    if (count != attribute->width && count != CORNER_COUNT * attribute->width)
        fail("--vertex %u takes %u value%s for all the corners, or %u for the four; not %zu",
             location, attribute->width, attribute->width == 1 ? "" : "s",
             CORNER_COUNT * attribute->width, count);
    const char *next = values;
    for (uint32_t corner = 0; corner < CORNER_COUNT; corner++) {
        if (count == attribute->width)
            next = values;
        for (uint32_t i = 0; i < attribute->width; i++)
            store_value(&attribute->corners[corner][i], SWZ_SCALAR_F32, &next, "--vertex");
    }
}

typedef struct VertexShader {
    Scene *scene;
    Buffer *declarations;
    Buffer statements;
    const char *input_name; // that is being fed
    uint32_t location;      // the next one
} VertexShader;

static void feed_vector(VertexShader *shader, const swz_type *type, uint32_t component) {
    static const char types[][4][6] = {[SWZ_SCALAR_I32] = {"int", "ivec2", "ivec3", "ivec4"},
                                       [SWZ_SCALAR_U32] = {"uint", "uvec2", "uvec3", "uvec4"},
                                       [SWZ_SCALAR_F32] = {"float", "vec2", "vec3", "vec4"}};
    uint32_t location = shader->location++;
    if (scalar_size(type->scalar) != 4)
        fail("render cannot supply the input '%s': its numbers are not of 32 bits",
             shader->input_name);
    if (location >= MOST_LOCATIONS)
        fail("render cannot supply the input '%s': it lies past location %d", shader->input_name,
             MOST_LOCATIONS - 1);
    Attribute *attribute = &shader->scene->attributes[location];
    if (!attribute->width)
        buffer_print(shader->declarations, "layout(location = %u) in vec4 in_%u;\n", location,
                     location);
    if (type->scalar == SWZ_SCALAR_F32 && type->rows == 2)
        span_corners(attribute, component, 1, 1);
    else
        fill_corners(attribute, component, type->rows, 1);

    const char *type_name = types[type->scalar][type->rows - 1];
    buffer_print(shader->declarations, "layout(location = %u, component = %u) out %s out_%u_%u;\n",
                 location, component, type_name, location, component);
    buffer_print(&shader->statements, "out_%u_%u = %s(in_%u.%.*s);\n", location, component,
                 type_name, location, (int)type->rows, &"xyzw"[component]);
}

static void feed_variable(VertexShader *shader, const swz_variable *variable);

static void feed_type(VertexShader *shader, const swz_type *type, uint32_t component) {
    for (uint32_t i = 0; i < type->length; i++)
        feed_type(shader, type->element, component);
    for (size_t i = 0; i < type->member_count; i++)
        feed_variable(shader, type->members[i]);
    for (uint32_t i = 0; i < type->columns; i++)
        feed_vector(shader, type, component);
}

static void feed_variable(VertexShader *shader, const swz_variable *variable) {
    if (variable->built_in)
        return;
    shader->input_name = variable->name;
    if (variable->qualifiers & (SWZ_QUALIFIER_PER_VERTEX | SWZ_QUALIFIER_PER_PRIMITIVE))
        fail("render cannot supply the input '%s': it is not interpolated from the vertices",
             variable->name);
    if (variable->location != SWZ_NONE)
        shader->location = variable->location;
    feed_type(shader, variable->type, variable->component == SWZ_NONE ? 0 : variable->component);
}

void write_vertex_shader(Buffer *source, Scene *scene) {
    const swz_entry_point *fragment = scene->fragment.entry;
    VertexShader shader = {.scene = scene, .declarations = source};
    buffer_add_string(source, "#version 450\n");
    buffer_add_string(&shader.statements,
                      "vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);\n"
                      "gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);\n");
    for (size_t i = 0; i < fragment->input_count; i++)
        feed_variable(&shader, fragment->inputs[i]);
    buffer_print(source, "void main() {\n%s}\n", shader.statements.bytes);
    buffer_free(&shader.statements);
}
