// validator: 2026.1
// capabilities: Shader RayTracingKHR RayQueryKHR RayTracingClusterAccelerationStructureNV RayTracingSpheresGeometryNV RayTracingLinearSweptSpheresGeometryNV RayTracingDisplacementMicromapNV RayTracingOpacityMicromapEXT
// contains: OpRayQueryGetIntersectionLSSRadiiNV %_arr_float_uint_2 %query %int_1
// contains: BuiltIn HitMicroTriangleVertexPositionsNV
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap : require
#extension GL_NV_cluster_acceleration_structure : require
#extension GL_NV_linear_swept_spheres : require
#extension GL_NV_displacement_micromap : require
layout(binding = 0) uniform accelerationStructureEXT scene;
rayPayloadInEXT vec3 color;

void main() {
    vec3 from = gl_HitIsSphereNV ? gl_HitSpherePositionNV : gl_HitMicroTriangleVertexPositionsNV[0];
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, gl_RayFlagsForceOpacityMicromap2StateEXT, 255, from, 0,
                          gl_HitLSSPositionsNV[1], 1);
    float radii[2];
    rayQueryGetIntersectionLSSRadiiNV(query, true, radii);
    if (rayQueryGetIntersectionClusterIdNV(query, true) != gl_ClusterIDNV)
        color = vec3(radii[0], rayQueryGetIntersectionSphereRadiusNV(query, false), 0);
}
