// capabilities: Shader RayTracingKHR RayTracingPositionFetchKHR
// validator: 2023.3
// contains: OpDecorate %gl_HitTriangleVertexPositionsEXT BuiltIn HitTriangleVertexPositionsKHR$
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_tracing_position_fetch : require

void main() {
    vec3 hit_triangle_vertex_positions = gl_HitTriangleVertexPositionsEXT[2];
}
