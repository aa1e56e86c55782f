// contains: OpAtomicLoad %uint %count %u?int_2 %uint_258$
// contains: OpAtomicStore %count %u?int_2 %uint_260 %uint_7$
// contains: OpAtomicOr %uint %count %u?int_3 %uint_0 %uint_8$
// contains: OpAtomicIAdd %uint %count %uint_5 %uint_0 %uint_9$
// contains: %uint_258 %uint_0 %uint_11 %uint_10$
// contains: OpAtomicLoad .* %uint_2050$
// contains: OpAtomicStore .* %uint_2052 %uint_12$
// contains: OpAtomicUMax .* %uint_2052 %uint_13$
// contains: OpAtomicXor .* %uint_2050 %uint_14$
// contains: %uint_2052 %uint_0 %uint_16 %uint_15$
#version 450
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model

layout(binding = 0, r32ui) uniform uimage2D counts;
shared uint count;

const int GROUP = gl_ScopeWorkgroup;
const int SHARED = gl_StorageSemanticsShared;
const int IMAGE = gl_StorageSemanticsImage;
const int ACQUIRE = gl_SemanticsAcquire;
const int RELEASE = gl_SemanticsRelease;

void main() {
    atomicLoad(count, GROUP, SHARED, ACQUIRE);
    atomicStore(count, 7, GROUP, SHARED, RELEASE);
    atomicOr(count, 8, gl_ScopeSubgroup, 0, 0);
    atomicAdd(count, 9);
    atomicCompSwap(count, 10, 11, GROUP, SHARED, ACQUIRE, 0, 0);
    imageAtomicLoad(counts, ivec2(0), GROUP, IMAGE, ACQUIRE);
    imageAtomicStore(counts, ivec2(0), 12, GROUP, IMAGE, RELEASE);
    imageAtomicMax(counts, ivec2(0), 13, GROUP, IMAGE, RELEASE);
    imageAtomicXor(counts, ivec2(0), 14, GROUP, IMAGE, ACQUIRE);
    imageAtomicCompSwap(counts, ivec2(0), 15, 16, GROUP, IMAGE, RELEASE, 0, 0);
}
