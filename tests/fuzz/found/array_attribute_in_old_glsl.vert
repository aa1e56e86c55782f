#version 450
// glsl refuses: arrays as the inputs of a vertex shader
layout(location = 0) in vec4 corners[2];
void main() { gl_Position = corners[1]; }
// options: --stage=vert --glsl-version=130
