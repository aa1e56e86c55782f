// capabilities: Shader RayQueryKHR
// contains: InitializeKHR %query %\w+ %uint_1 %uint_2 %origin %float_3 %direction %float_4$
// contains: OpRayQueryProceedKHR %bool %query$
// contains: OpRayQueryConfirmIntersectionKHR %query$
// contains: OpRayQueryGenerateIntersectionKHR %query %float_5$
// contains: OpRayQueryTerminateKHR %query$
// contains: CandidateAABBOpaqueKHR %bool %query$
// contains: RecordOffsetKHR %uint %query %u?int_1$
// contains: GetIntersectionTypeKHR %\w+ %query %u?int_0\nOpStore %type %
// contains: GetIntersectionTKHR %\w+ %query %u?int_1\nOpStore %t %
// contains: GetIntersectionBarycentricsKHR %\w+ %query %u?int_0\nOpStore %barycentrics %
// contains: GetIntersectionFrontFaceKHR %\w+ %query %u?int_1\nOpStore %front_face %
// contains: InstanceCustomIndexKHR %\w+ %query %u?int_0\nOpStore %instance_custom_index %
// contains: GetIntersectionInstanceIdKHR %\w+ %query %u?int_1\nOpStore %instance_id %
// contains: GetIntersectionGeometryIndexKHR %\w+ %query %u?int_0\nOpStore %geometry_index %
// contains: GetIntersectionPrimitiveIndexKHR %\w+ %query %u?int_1\nOpStore %primitive_index %
// contains: GetIntersectionObjectRayOriginKHR %\w+ %query %u?int_0\nOpStore %object_ray_origin %
// contains: ObjectRayDirectionKHR %\w+ %query %u?int_1\nOpStore %object_ray_direction %
// contains: GetIntersectionObjectToWorldKHR %\w+ %query %u?int_0\nOpStore %object_to_world %
// contains: GetIntersectionWorldToObjectKHR %\w+ %query %u?int_1\nOpStore %world_to_object %
// contains: OpRayQueryGetRayTMinKHR %\w+ %query\nOpStore %ray_tmin %
// contains: OpRayQueryGetRayFlagsKHR %\w+ %query\nOpStore %ray_flags %
// contains: OpRayQueryGetWorldRayOriginKHR %\w+ %query\nOpStore %world_ray_origin %
// contains: OpRayQueryGetWorldRayDirectionKHR %\w+ %query\nOpStore %world_ray_direction %
#version 460
#extension GL_EXT_ray_query : require

layout(binding = 0) uniform accelerationStructureEXT scene;

void test(const vec3 origin, const vec3 direction) {
    rayQueryEXT query;
    rayQueryInitializeEXT(query, scene, 1, 2, origin, 3, direction, 4);
    rayQueryProceedEXT(query);
    rayQueryConfirmIntersectionEXT(query);
    rayQueryGenerateIntersectionEXT(query, 5);
    rayQueryTerminateEXT(query);
    rayQueryGetIntersectionCandidateAABBOpaqueEXT(query);
    rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, true);
    uint type = rayQueryGetIntersectionTypeEXT(query, false);
    float t = rayQueryGetIntersectionTEXT(query, true);
    vec2 barycentrics = rayQueryGetIntersectionBarycentricsEXT(query, false);
    bool front_face = rayQueryGetIntersectionFrontFaceEXT(query, true);
    int instance_custom_index = rayQueryGetIntersectionInstanceCustomIndexEXT(query, false);
    int instance_id = rayQueryGetIntersectionInstanceIdEXT(query, true);
    int geometry_index = rayQueryGetIntersectionGeometryIndexEXT(query, false);
    int primitive_index = rayQueryGetIntersectionPrimitiveIndexEXT(query, true);
    vec3 object_ray_origin = rayQueryGetIntersectionObjectRayOriginEXT(query, false);
    vec3 object_ray_direction = rayQueryGetIntersectionObjectRayDirectionEXT(query, true);
    mat4x3 object_to_world = rayQueryGetIntersectionObjectToWorldEXT(query, false);
    mat4x3 world_to_object = rayQueryGetIntersectionWorldToObjectEXT(query, true);
    float ray_tmin = rayQueryGetRayTMinEXT(query);
    uint ray_flags = rayQueryGetRayFlagsEXT(query);
    vec3 world_ray_origin = rayQueryGetWorldRayOriginEXT(query);
    vec3 world_ray_direction = rayQueryGetWorldRayDirectionEXT(query);
}

void main() {
    test(vec3(0), vec3(1));
}
