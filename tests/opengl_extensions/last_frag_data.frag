#version 100
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
// judges: mesa
// refused: only GLSL for OpenGL has 'gl_LastFragData'
// writes: layout\(noncoherent\) highp vec4 gl_LastFragData\[gl_MaxDrawBuffers\];
layout(noncoherent) highp vec4 gl_LastFragData[gl_MaxDrawBuffers];
void main() { gl_FragColor = gl_LastFragData[0].bgra; }
