// MSL 2.1 or later.
#include <metal_stdlib>

using namespace metal;

struct Numbers {
    half numbers[1];
};

struct Sums {
    float sums[1];
};

struct BufferSizes {
    uint Numbers;
};

// Threads in a threadgroup: 256 x 1 x 1
[[max_total_threads_per_threadgroup(256)]]
kernel void main_(
    uint3 gl_GlobalInvocationID [[thread_position_in_grid]],
    uint gl_SubgroupID [[simdgroup_index_in_threadgroup]],
    uint gl_LocalInvocationIndex [[thread_index_in_threadgroup]],
    uint gl_NumSubgroups [[simdgroups_per_threadgroup]],
    uint3 gl_WorkGroupID [[threadgroup_position_in_grid]],
    const device Numbers& numbers [[buffer(0)]],
    device Sums& sums [[buffer(1)]],
    constant BufferSizes& buffer_sizes [[buffer(2)]]) {
    threadgroup array<float, 256> subgroup_sums;
    uint index = gl_GlobalInvocationID.x;
    float sum = simd_sum(index < uint(int(buffer_sizes.Numbers / 2u))
            ? float(numbers.numbers[index]) : 0.0f);
    if (simd_is_first()) {
        subgroup_sums[gl_SubgroupID] = sum;
    }
    threadgroup_barrier(mem_flags::mem_threadgroup);
    if (gl_LocalInvocationIndex == 0u) {
        for (uint i = 1u; i < gl_NumSubgroups; i++) {
            sum += subgroup_sums[i];
        }
        sums.sums[gl_WorkGroupID.x] = sum;
    }
}
