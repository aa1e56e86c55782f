#version 450
#extension GL_KHR_shader_subgroup_basic : require
// wgsl refuses: in a vertex shader
void main() { gl_Position = vec4(gl_SubgroupSize); }
// options: --stage=vert
