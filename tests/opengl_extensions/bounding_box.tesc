#version 310 es
#extension GL_EXT_tessellation_shader : require
#extension GL_OES_primitive_bounding_box : require
// judges: glslang
// refused: only GLSL for OpenGL has 'gl_BoundingBoxOES'
// writes: gl_BoundingBoxOES\[1\] =
layout(vertices = 3) out;
void main() { gl_BoundingBoxOES[1] = gl_in[0].gl_Position; }
