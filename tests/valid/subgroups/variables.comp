// capabilities: Shader GroupNonUniform GroupNonUniformBallot
// contains: OpDecorate %gl_NumSubgroups BuiltIn NumSubgroups$
// contains: OpDecorate %gl_SubgroupID BuiltIn SubgroupId$
// contains: OpDecorate %gl_SubgroupSize BuiltIn SubgroupSize$
// contains: OpDecorate %gl_SubgroupInvocationID BuiltIn SubgroupLocalInvocationId$
// contains: OpDecorate %gl_SubgroupEqMask BuiltIn SubgroupEqMask$
// contains: OpDecorate %gl_SubgroupGeMask BuiltIn SubgroupGeMask$
// contains: OpDecorate %gl_SubgroupGtMask BuiltIn SubgroupGtMask$
// contains: OpDecorate %gl_SubgroupLeMask BuiltIn SubgroupLeMask$
// contains: OpDecorate %gl_SubgroupLtMask BuiltIn SubgroupLtMask$
#version 450
#extension GL_KHR_shader_subgroup_ballot : require

void main() {
    uint num_subgroups = gl_NumSubgroups;
    uint subgroup_id = gl_SubgroupID;
    uint subgroup_size = gl_SubgroupSize;
    uint subgroup_invocation_id = gl_SubgroupInvocationID;
    uvec4 subgroup_eq_mask = gl_SubgroupEqMask;
    uvec4 subgroup_ge_mask = gl_SubgroupGeMask;
    uvec4 subgroup_gt_mask = gl_SubgroupGtMask;
    uvec4 subgroup_le_mask = gl_SubgroupLeMask;
    uvec4 subgroup_lt_mask = gl_SubgroupLtMask;
}
