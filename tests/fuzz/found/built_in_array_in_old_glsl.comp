#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
// validator: 2023.3
// glsl refuses: GLSL ES 1.00 has no
void main() {
    rayQueryEXT query;
    vec3 corners[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
}
// options: --stage=comp --glsl-version=100es
