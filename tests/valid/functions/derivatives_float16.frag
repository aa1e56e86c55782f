// Vulkan has derivatives of 32-bit numbers only.
// contains: OpDPdx %v2float
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

void main() {
    f16vec2 slope = dFdx(f16vec2(gl_PointCoord));
}
