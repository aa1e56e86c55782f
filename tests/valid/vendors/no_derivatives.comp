// Without groups of four, derivatives are zero.
// contains: OpImageSampleExplicitLod
// lacks: OpDPdx
#version 450
#extension GL_NV_compute_shader_derivatives : require

layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) buffer Data { vec4 color; vec2 at; };

void main() {
    color = texture(colors, dFdx(at));
}
