// validator: 2023.3
// capabilities: Shader RayQueryKHR RayQueryPositionFetchKHR
// contains: TriangleVertexPositionsKHR %\w+ %query %u?int_1\nOpStore %corners %
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require

void main() {
    rayQueryEXT query;
    vec3 corners[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
}
