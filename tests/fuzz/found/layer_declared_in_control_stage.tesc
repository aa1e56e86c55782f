#version 450
#extension GL_NV_viewport_array2 : require
// spirv has: Capability ShaderViewportMaskNV
layout(vertices = 3) out;
layout(viewport_relative) out int gl_Layer;
void main() {}
// options: --stage=tesc
