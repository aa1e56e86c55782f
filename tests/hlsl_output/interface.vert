// Inputs and outputs of every shape.
#version 460
#extension GL_ARB_shader_viewport_layer_array : require

struct Tint {
    vec3 color;
    float fades[2];
};

layout(location = 2) in mat3x4 model;
layout(location = 0) in vec3 position;
layout(location = 1, component = 1) in vec2 uv;
layout(location = 1, component = 0) in float weight;

layout(location = 0) out Surface {
    centroid vec2 uv;
    layout(location = 7) int material;
    noperspective float depths[2];
} surface;
layout(location = 1) out Tint tint;
layout(location = 4, component = 2) out vec2 shifted;
layout(location = 5) out vec4 shared_output;

invariant gl_Position;

void fill() {
    shared_output = vec4(position, 1.0);
}

void main() {
    gl_Position = model * position;
    gl_PointSize = 1.0;
    gl_Layer = gl_InstanceIndex;
    gl_ClipDistance[0] = weight;
    gl_ClipDistance[4] = -weight;
    surface.uv = uv;
    surface.material = gl_VertexIndex;
    for (int i = 0; i < 2; i++)
        surface.depths[i] = position[i];
    tint.color = position;
    tint.fades = float[](weight, 1.0);
    if (weight < 0.0)
        return;
    shifted = uv + 0.5;
    fill();
}
