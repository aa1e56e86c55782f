// An image stays coherent inside a function.
// contains: OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel %uint_5$
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model

layout(binding = 0, r32f) coherent uniform image2D picture;

void clear(coherent writeonly image2D target) {
    imageStore(target, ivec2(0), vec4(0));
}

void main() {
    clear(picture);
}
