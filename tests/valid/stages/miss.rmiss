// capabilities: Shader RayTracingKHR
// contains: OpEntryPoint Miss\w* %main "main"
// contains: OpDecorate %gl_WorldRayOriginEXT BuiltIn WorldRayOrigin(KHR|NV)$
// contains: OpDecorate %gl_WorldRayDirectionEXT BuiltIn WorldRayDirection(KHR|NV)$
// contains: OpDecorate %gl_IncomingRayFlagsEXT BuiltIn IncomingRayFlags(KHR|NV)$
#version 460
#extension GL_EXT_ray_tracing : require

void main() {
    vec3 world_ray_origin = gl_WorldRayOriginEXT;
    vec3 world_ray_direction = gl_WorldRayDirectionEXT;
    uint incoming_ray_flags = gl_IncomingRayFlagsEXT;
}
