#version 150
#extension GL_ARB_tessellation_shader : require
// glsl refuses: tessellation
layout(vertices = 3) out;
void main() {}
// options: --stage=tesc --dialect=opengl --glsl-version=130
