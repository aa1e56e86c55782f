#version 300 es
// options: --dialect opengl
#pragma STDGL invariant(all) // error[invalid-directive]: a fragment shader cannot
precision highp float;
varying vec2 old; // error[unavailable]: removed in GLSL ES 3.00
layout(location = 0) in vec2 uv; // error[unavailable]: a location between stages
layout(location = 31) out vec4 colors[2]; // error[limit]: gl_MaxDrawBuffers is 32
uniform sampler2DArrayShadow first; // error[precision]: no default precision
uniform highp sampler2DArrayShadow second;
uniform Lights[2] { vec4 color; }; // error[syntax]: only after its instance name
float tan; // error[redeclared-name]: a built-in function's name
float packed, buffer, precise;
float resource; // error[reserved-name]: reserved

void main() {
    int[]; // error[array-size]: needs a name and an initializer
    const float last = (1.0, 2.0); // error[not-constant]: must be a constant
    gl_FragColor; // error[unavailable]: removed in GLSL ES 3.00
    textureOffset(second, vec4(0), ivec2(0)); // error[unavailable]: GL_EXT_texture_shadow_lod
}
