#version 110
// glsl has: out vec4 \w+\[11\]
void main() { gl_FragData[10] = vec4(1); }
// options: --stage=frag --dialect=opengl --glsl-version=330
