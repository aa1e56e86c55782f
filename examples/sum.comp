#version 450
// Adds up half-precision numbers: first within each subgroup, then across the workgroup.

#extension GL_EXT_shader_16bit_storage : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x = 256) in;

layout(binding = 0) readonly buffer Numbers {
    float16_t numbers[];
};
layout(binding = 1) writeonly buffer Sums {
    float sums[];
};

shared float subgroup_sums[gl_WorkGroupSize.x];

void main() {
    uint index = gl_GlobalInvocationID.x;
    float sum = subgroupAdd(index < numbers.length() ? float(numbers[index]) : 0.0);
    if (subgroupElect())
        subgroup_sums[gl_SubgroupID] = sum;
    barrier();

    if (gl_LocalInvocationIndex == 0) {
        for (uint i = 1; i < gl_NumSubgroups; i++)
            sum += subgroup_sums[i];
        sums[gl_WorkGroupID.x] = sum;
    }
}
