#version 450
// options: --dialect opengl --env opengl
layout(location = 0) uniform vec4 located;
uniform vec4 loose; // error[missing-layout]: needs a location
uniform sampler2D image; // error[missing-layout]: needs a binding
layout(set = 0, binding = 0) uniform First { int a; };
layout(set = 1, binding = 1) uniform Second { int b; }; // error[wrong-dialect]: other than 0
void main() { gl_Position = located; }
