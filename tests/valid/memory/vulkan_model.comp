// Under this model each access says what a decoration says under the other.
// capabilities: Shader VulkanMemoryModel VulkanMemoryModelDeviceScope
// contains: OpMemoryModel Logical Vulkan
// lacks: Decorate .* (Coherent|Volatile)
// contains: MakePointerVisible\|NonPrivatePointer %uint_5\nOpStore %seen %
// contains: %uint_11 MakePointerAvailable\|NonPrivatePointer %uint_1$
// contains: %uint_12 MakePointerAvailable\|NonPrivatePointer %uint_5$
// contains: %uint_13 MakePointerAvailable\|NonPrivatePointer %uint_2$
// contains: %uint_14 MakePointerAvailable\|NonPrivatePointer %uint_3$
// contains: %uint_15 NonPrivatePointer$
// contains: %uint_16 Volatile
// contains: OpStore %\w+ %uint_17$
// contains: %uint_18 MakePointerAvailable\|NonPrivatePointer %uint_2$
// contains: MakeTexelVisible\|NonPrivateTexel %uint_2\nOpStore %texel %
// contains: MakeTexelAvailable\|NonPrivateTexel %uint_2$
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model

layout(binding = 0) buffer Data {
    coherent uint of_default;
    devicecoherent uint of_device;
    queuefamilycoherent uint of_queue;
    workgroupcoherent uint of_workgroup;
    subgroupcoherent uint of_subgroup;
    nonprivate uint ordered;
    volatile uint changing;
    uint plain;
};
layout(binding = 1, r32f) workgroupcoherent uniform image2D picture;
shared uint cached;

void main() {
    uint seen = of_default;
    of_device = 11;
    of_queue = 12;
    of_workgroup = 13;
    of_subgroup = 14;
    ordered = 15;
    changing = 16;
    plain = 17;
    cached = 18;
    vec4 texel = imageLoad(picture, ivec2(0));
    imageStore(picture, ivec2(1), texel);
}
