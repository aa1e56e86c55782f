// validator: 2024.1
// contains: OpCapability QuadControlKHR
// contains: OpExecutionMode %main RequireFullQuadsKHR
// contains: OpExecutionMode %main QuadDerivativesKHR
// contains: OpGroupNonUniformQuadAllKHR %bool %true$
// contains: OpGroupNonUniformQuadAnyKHR %bool %false$
#version 450
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_quad_control : require

layout(full_quads) in;
layout(quad_derivatives) in;

void main() {
    subgroupQuadAll(true);
    subgroupQuadAny(false);
}
