#version 450
// glsl has: GL_EXT_tessellation_point_size
layout(triangles, point_mode) in;
void main() { gl_PointSize = 2.0; }
// options: --stage=tese --dialect=vulkan --glsl-version=320es
