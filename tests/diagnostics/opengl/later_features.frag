#version 330
#extension GL_ARB_enhanced_layouts : require
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_gpu_shader_int64 : require
// options: --dialect opengl
layout(std140) uniform Backwards {
    layout(offset = 16) vec4 second; // note
    layout(offset = 0) vec4 first; // error[overlap]: must lie after
};
out layout(location = 0) vec4 color; // error[unavailable]: a layout after the storage qualifier
in vec4 at;
void main() {
    int64_t wide = 1u; // error[type-mismatch]
    color.xy = interpolateAtCentroid(at.xy); // error[unavailable]: GLSL 4.40
}
