// validator: 2025.1
// contains: DerivativeGroupQuads
// contains: OpImageSampleImplicitLod .* Bias
// contains: OpDPdx
// contains: OpImageQueryLod
#version 450
#extension GL_NV_compute_shader_derivatives : require

layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) buffer Data { vec4 color; vec2 at; };

void main() {
    color = texture(colors, dFdx(at) + textureQueryLod(colors, at), 1.0);
}

layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsNV) in;
