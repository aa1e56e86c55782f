#version 450
#extension GL_NV_viewport_array2 : require
// spirv refuses: has no layer
layout(vertices = 3) out;
void main() { gl_Layer = 1; }
// options: --stage=tesc
