#version 150 compatibility
// glsl refuses: another interpolation
smooth in vec4 gl_Color;
flat in vec4 gl_Color;
void main() { gl_FragColor = gl_Color; }
// options: --stage=frag --dialect=opengl
