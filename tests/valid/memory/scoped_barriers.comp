// contains: OpControlBarrier %uint_2 %uint_5 %uint_8260$
// contains: OpMemoryBarrier %uint_3 %uint_18434$
// contains: OpMemoryBarrier %uint_5 %uint_72$
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model

const int PUBLISH = gl_SemanticsRelease | gl_SemanticsMakeAvailable;
const int OBSERVE = gl_SemanticsAcquire | gl_SemanticsMakeVisible;

void main() {
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, PUBLISH);
    memoryBarrier(gl_ScopeSubgroup, gl_StorageSemanticsImage, OBSERVE);
    memoryBarrierBuffer();
}
