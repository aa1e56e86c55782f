// capabilities: Shader RayQueryKHR RayTraversalPrimitiveCullingKHR
// lacks: SPV_KHR_ray_tracing
// contains: OpRayQueryInitializeKHR %query %\w+ %uint_256 %
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require

layout(primitive_culling);
layout(binding = 0) uniform accelerationStructureEXT scene;

void main() {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, gl_RayFlagsSkipTrianglesEXT, 1, vec3(0), 0, vec3(1), 1);
}
