#version 450
#extension GL_NV_geometry_shader_passthrough : require

layout(triangles_adjacency) in; // error[invalid-layout]: no adjacency
layout(max_vertices = 3) out; // error[invalid-layout]: takes this from its input
layout(location = 0, passthrough) in vec4 color[];

void main() {}
