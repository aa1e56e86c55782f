#version 450
// glsl refuses: which the index of a colour needs
layout(location = 0) out vec4 color;
layout(location = 0, index = 1) out vec4 weight;
void main() { color = weight = vec4(1); }
// options: --stage=frag --glsl-version=130
