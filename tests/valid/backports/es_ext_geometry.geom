#version 310 es
#extension GL_EXT_geometry_shader : require
#extension GL_EXT_geometry_point_size : require

// capabilities: Shader Geometry GeometryPointSize
// contains: OpExecutionMode %main Invocations 2$

layout(points, invocations = 2) in;
layout(points, max_vertices = 1) out;

void main() {
    gl_PointSize = gl_in[0].gl_PointSize;
    gl_Layer = gl_InvocationID;
    EmitVertex();
}
