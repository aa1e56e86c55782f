#version 450
#extension GL_NV_viewport_array2 : require
// spirv refuses: only GLSL for OpenGL has a layer
layout(vertices = 3) out;
void main() { gl_Layer = 1; }
// options: --stage=tesc
