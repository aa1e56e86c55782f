#version 310 es
layout(location = 0) in float weight;

float early = 2.0 * 3.0;
float late = weight; // error[unavailable]: GL_EXT_shader_non_constant_global_initializers
float unsized[]; // error[array-size]: needs a size, or an initializer
float inferred[] = float[](1.0, 2.0);
vec2 braced = {1.0, 2.0}; // error[unavailable]: an initializer in braces

void main() {
    const float read_only = weight; // error[not-constant]
    weight.xx; // error[unavailable]: swizzling a scalar
}
