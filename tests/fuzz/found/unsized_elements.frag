#version 460
// spirv refuses: need a size
in vec4 values[][64][];
void main() {}
// options: --stage=frag --dialect=opengl
