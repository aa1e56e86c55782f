#version 310 es
layout(vertices = 3) out;
void main() {} // error[unavailable]: GL_EXT_tessellation_shader
