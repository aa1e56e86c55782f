// Writes the GLSL of a vertex shader for any fragment shader. Vulkan wants each output to have the
// very type of the input that it feeds. Its vectors are copied from the attributes at their own
// locations.

#include "scene.h"

#include <stdlib.h>

typedef struct VertexShader {
    Scene *scene;
    Buffer *declarations;
    bool *declared_structs; // by index
    Buffer statements;
    Buffer path;            // of the part of an output that is being fed
    const char *input_name; // that it feeds
    uint32_t location;      // the next one
} VertexShader;

// Declarations

static const char *vector_name(const swz_type *type) {
    static const char names[][4][6] = {[SWZ_SCALAR_I32] = {"int", "ivec2", "ivec3", "ivec4"},
                                       [SWZ_SCALAR_U32] = {"uint", "uvec2", "uvec3", "uvec4"},
                                       [SWZ_SCALAR_F32] = {"float", "vec2", "vec3", "vec4"}};
    return names[type->scalar][type->rows - 1];
}

static const swz_type *innermost(const swz_type *type) {
    while (type->kind == SWZ_TYPE_ARRAY)
        type = type->element;
    return type;
}

static void write_members(Buffer *out, const swz_type *type);

static void write_variable(Buffer *out, const swz_variable *variable, const char *storage,
                           size_t number) {
    const swz_type *inner = innermost(variable->type);
    if (variable->location != SWZ_NONE)
        buffer_print(out, "layout(location = %u) ", variable->location);
    if (variable->component != SWZ_NONE)
        buffer_print(out, "layout(component = %u) ", variable->component);
    buffer_add_string(out, storage);
    if (inner->kind == SWZ_TYPE_STRUCT)
        buffer_print(out, "S%u", inner->index);
    else if (inner->kind == SWZ_TYPE_MATRIX)
        buffer_print(out, "mat%ux%u", inner->columns, inner->rows);
    else
        buffer_add_string(out, vector_name(inner));
    if (inner->is_block)
        write_members(out, inner);
    buffer_print(out, " v%zu", number);
    for (const swz_type *array = variable->type; array != inner; array = array->element)
        buffer_print(out, "[%u]", array->length);
    buffer_add_string(out, ";\n");
}

static void write_members(Buffer *out, const swz_type *type) {
    buffer_add_string(out, " {\n");
    for (size_t i = 0; i < type->member_count; i++)
        write_variable(out, type->members[i], "", i);
    buffer_add_string(out, "}");
}

static void declare_struct(VertexShader *shader, const swz_type *type) {
    if (type->is_block || shader->declared_structs[type->index])
        return;
    shader->declared_structs[type->index] = true;
    buffer_print(shader->declarations, "struct S%u", type->index);
    write_members(shader->declarations, type);
    buffer_add_string(shader->declarations, ";\n");
}

// Statements

static void feed_vector(VertexShader *shader, const swz_type *type, uint32_t component) {
    uint32_t location = shader->location++;
    if (scalar_size(type->scalar) != 4)
        fail("render cannot supply the input '%s': its numbers are not of 32 bits",
             shader->input_name);
    if (location >= MOST_LOCATIONS)
        fail("render cannot supply the input '%s': it lies past location %d", shader->input_name,
             MOST_LOCATIONS - 1);
    Attribute *attribute = &shader->scene->attributes[location];
    if (!attribute->width)
        buffer_print(shader->declarations, "layout(location = %u) in vec4 a%u;\n", location,
                     location);
    if (type->kind == SWZ_TYPE_VECTOR && type->scalar == SWZ_SCALAR_F32 && type->rows == 2)
        span_corners(attribute, component, 1, 1);
    else
        fill_corners(attribute, component, type->rows, 1);
    buffer_print(&shader->statements, "%s = %s(a%u.%.*s);\n", shader->path.bytes, vector_name(type),
                 location, (int)type->rows, &"xyzw"[component]);
}

static void feed_variable(VertexShader *shader, const swz_variable *variable);

static void feed_type(VertexShader *shader, const swz_type *type, uint32_t component) {
    if (type->columns == 1) {
        feed_vector(shader, type, component);
        return;
    }
    size_t path_size = shader->path.size;
    for (size_t i = 0; i < type->length + type->columns + type->member_count; i++) {
        shader->path.size = path_size;
        buffer_print(&shader->path, type->members ? ".v%zu" : "[%zu]", i);
        if (type->members)
            feed_variable(shader, type->members[i]);
        else if (type->element)
            feed_type(shader, type->element, component);
        else
            feed_vector(shader, type, component);
    }
    if (type->members)
        declare_struct(shader, type);
}

static void feed_variable(VertexShader *shader, const swz_variable *variable) {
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
    shader.declared_structs =
        allocate(scene->fragment.result->reflection->struct_count, sizeof(bool));
    buffer_add_string(source, "#version 450\n");
    buffer_add_string(&shader.statements,
                      "vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);\n"
                      "gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);\n");
    for (size_t i = 0; i < fragment->input_count; i++) {
        if (fragment->inputs[i]->built_in)
            continue;
        shader.path.size = 0;
        buffer_print(&shader.path, "v%zu", i);
        feed_variable(&shader, fragment->inputs[i]);
        write_variable(source, fragment->inputs[i], "out ", i);
    }
    buffer_print(source, "void main() {\n%s}\n", shader.statements.bytes);
    free(shader.declared_structs);
    buffer_free(&shader.statements);
    buffer_free(&shader.path);
}
