// capabilities: Shader RayTracingKHR RayCullMaskKHR
// contains: OpDecorate %gl_CullMaskEXT BuiltIn CullMask(KHR|NV)$
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_cull_mask : require

void main() {
    uint cull_mask = gl_CullMaskEXT;
}
