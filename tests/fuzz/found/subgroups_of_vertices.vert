#version 450
#extension GL_KHR_shader_subgroup_vote : require
// wgsl refuses: in a vertex shader
void main() { gl_Position = vec4(subgroupAll(gl_VertexIndex > 0)); }
// options: --stage=vert
