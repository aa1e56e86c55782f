#version 300 es
#extension GL_EXT_shader_framebuffer_fetch : require
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
// judges: mesa
// refused: only GLSL for OpenGL has outputs that are 'inout'
// writes: layout\(location = 0\) inout mediump vec4 color;
// writes: layout\(location = 1, noncoherent\) inout
precision mediump float;
layout(location = 0) inout vec4 color;
layout(location = 1, noncoherent) inout vec4 glow;
void main() { color *= glow; }
