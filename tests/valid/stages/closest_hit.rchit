// capabilities: Shader RayTracingKHR
// contains: OpEntryPoint ClosestHit\w* %main "main"
// contains: OpVariable %\w+ IncomingRayPayload
// contains: OpVariable %\w+ ShaderRecordBuffer
// contains: OpMemberDecorate %Material 1 Offset 16$
// contains: OpTranspose %mat3v4float
// contains: OpDecorate %gl_PrimitiveID BuiltIn PrimitiveId$
// contains: OpDecorate %gl_InstanceID BuiltIn InstanceId$
// contains: OpDecorate %gl_InstanceCustomIndexEXT BuiltIn InstanceCustomIndex(KHR|NV)$
// contains: OpDecorate %gl_GeometryIndexEXT BuiltIn RayGeometryIndex(KHR|NV)$
// contains: OpDecorate %gl_ObjectToWorldEXT BuiltIn ObjectToWorld(KHR|NV)$
// contains: OpDecorate %gl_WorldToObjectEXT BuiltIn WorldToObject(KHR|NV)$
#version 460
#extension GL_EXT_ray_tracing : require

layout(location = 0) rayPayloadInEXT vec3 color;
layout(shaderRecordEXT) buffer Material {
    float weights[2];
    vec3 tint;
};

void main() {
    int primitive_id = gl_PrimitiveID;
    int instance_id = gl_InstanceID;
    int instance_custom_index = gl_InstanceCustomIndexEXT;
    int geometry_index = gl_GeometryIndexEXT;
    mat4x3 object_to_world = gl_ObjectToWorldEXT;
    mat4x3 world_to_object = gl_WorldToObjectEXT;
    mat3x4 rows = gl_ObjectToWorld3x4EXT;
    mat3x4 inverse_rows = gl_WorldToObject3x4EXT;
    color = tint;
}
