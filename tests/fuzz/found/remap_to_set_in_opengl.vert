#version 430
// glsl refuses: no descriptor sets
layout(binding = 0) buffer Result { int vertex; };
void main() { vertex = gl_VertexID; }
// options: --stage=vert --dialect=opengl --remap=0:0=5:7
