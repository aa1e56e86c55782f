#version 450
#extension GL_NV_mesh_shader : require
// spirv has: OpDecorate %shade Flat
layout(location = 0) perprimitiveNV in uvec4 shade;
void main() {}
// options: --stage=frag
