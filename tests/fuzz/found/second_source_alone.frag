#version 450
// wgsl refuses: dual-source blending
layout(location = 3) out vec4 a;
layout(location = 0, index = 1) out vec4 b;
void main() { a = b = vec4(1); }
// options: --stage=frag --dialect=opengl
