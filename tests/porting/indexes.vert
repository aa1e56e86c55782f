#version 450
layout(location = 3) uniform mat2 turn = mat2(2.0);
layout(location = 0) out vec2 indexes;

void main() { indexes = turn * vec2(gl_VertexID, gl_InstanceID); }
