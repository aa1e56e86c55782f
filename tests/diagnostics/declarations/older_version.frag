#version 330
layout(location = 0) out vec4 color;
layout(location = 1 + 1) out vec4 sum; // error[unavailable]: needs GLSL 4.40
layout(binding = 0) uniform sampler2D map; // error[unavailable]: GL_ARB_shading_language_420pack
float grid[2][2]; // error[unavailable]: an array of arrays needs GLSL 4.30, and this shader is
highp const float order = 1.0; // error[unavailable]: this order of qualifiers
const highp float customary = 1.0;

// These became keywords later.
float precise, patch, buffer;

void main() {
    uint count = 1; // error[type-mismatch]
    color.length(); // error[unavailable]: the length of a vector
    textureGather(map, color.xy); // error[unavailable]: use '#version 400', or add '#extension
    color.r = precise + patch + buffer + 1;
    1.0lf; // error[unavailable]: needs GLSL 4.00
    rayQueryEXT query; // error[unavailable]: use '#version 460' and add '#extension
}
