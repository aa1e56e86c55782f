// contains: OpGroupNonUniformPartition\w+ %v4uint
// contains: OpGroupNonUniformFAdd %float %uint_3 PartitionedReduce\w+ %\w+ %\w+$
// contains: OpGroupNonUniformBitwiseXor %uint %uint_3 PartitionedExclusiveScan
// contains: BuiltIn SMIDNV
// contains: BuiltIn CoreMaxIDARM
// lacks: SubgroupBallotKHR
// validator: 2026.1
#version 450
#extension GL_NV_shader_subgroup_partitioned : require
#extension GL_NV_shader_sm_builtins : require
#extension GL_ARM_shader_core_builtins : require
#extension GL_ARB_shader_ballot : require

layout(binding = 0) buffer Data { float sum; uint key; };

void main() {
    uvec4 peers = subgroupPartitionNV(key);
    sum = subgroupPartitionedAddNV(sum, peers);
    key = subgroupPartitionedExclusiveXorNV(gl_SMIDNV + gl_CoreMaxIDARM, peers);
    key += gl_SubGroupSizeARB - gl_SubgroupSize; // one variable by two names
}
