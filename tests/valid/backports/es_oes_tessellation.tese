#version 310 es
#extension GL_OES_tessellation_shader : require
#extension GL_OES_tessellation_point_size : require

// capabilities: Shader Tessellation TessellationPointSize
// contains: OpDecorate %size Patch

layout(triangles, equal_spacing, ccw, point_mode) in;
layout(location = 0) patch in float size;

void main() {
    gl_PointSize = size * gl_TessCoord.x;
}
