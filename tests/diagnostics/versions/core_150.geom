// options: --dialect opengl
#version 150
in vec4 first[2];
in vec4 second[3]; // error[array-size]: an earlier input has 2
uniform Open { layout(offset = 16) vec4 far; }; // error[unavailable]: needs GLSL 4.40 error[invalid-layout]: 'std140'
layout(points, line_strip) out; // error[unavailable]: a second primitive
layout(set = 1) uniform sampler2D map; // error[wrong-dialect]: a set other than 0
float texture2D, sampler, subpassInput;

void main() {
    gl_FrontColor; // error[unavailable]: put 'compatibility' after the version
}
