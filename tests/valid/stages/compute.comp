// capabilities: Shader
// contains: OpEntryPoint GLCompute\w* %main "main"
// contains: OpExecutionMode %main LocalSize 8 1 2$
// contains: OpStore %depth %uint_2$
// contains: OpDecorate %gl_NumWorkGroups BuiltIn NumWorkgroups$
// contains: OpDecorate %gl_WorkGroupID BuiltIn WorkgroupId$
// contains: OpDecorate %gl_LocalInvocationID BuiltIn LocalInvocationId$
// contains: OpDecorate %gl_GlobalInvocationID BuiltIn GlobalInvocationId$
// contains: OpDecorate %gl_LocalInvocationIndex BuiltIn LocalInvocationIndex$
#version 450

layout(local_size_x = 8, local_size_z = 2) in;

void main() {
    uvec3 num_work_groups = gl_NumWorkGroups;
    uvec3 work_group_id = gl_WorkGroupID;
    uvec3 local_invocation_id = gl_LocalInvocationID;
    uvec3 global_invocation_id = gl_GlobalInvocationID;
    uint local_invocation_index = gl_LocalInvocationIndex;
    uint depth = gl_WorkGroupSize.z;
}
