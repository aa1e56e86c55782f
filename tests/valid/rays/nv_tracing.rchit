// capabilities: Shader RayTracingNV
// contains: OpTraceNV %\w+ %uint_1 .* %float_9 %int_3$
// contains: OpExecuteCallableNV %\w+ %int_2$
// contains: OpDecorate %gl_HitTNV BuiltIn RayTmax
// lacks: SPV_KHR_ray_tracing
#version 460
#extension GL_NV_ray_tracing : require
layout(binding = 0) uniform accelerationStructureNV scene;
layout(shaderRecordNV) buffer Record { uint material; };
layout(location = 0) rayPayloadInNV vec3 color;
layout(location = 3) rayPayloadNV float light;
layout(location = 2) callableDataNV vec3 tint;
hitAttributeNV vec2 weights;

void main() {
    vec3 at = gl_WorldRayOriginNV + gl_HitTNV * gl_WorldRayDirectionNV;
    traceNV(scene, gl_RayFlagsOpaqueNV, 255, 0, 0, gl_InstanceID, at, 0.1, vec3(0, 1, 0), 9, 3);
    executeCallableNV(material, 2);
    color = light * tint * weights.x;
}
