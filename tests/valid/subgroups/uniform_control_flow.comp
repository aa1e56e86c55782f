// contains: OpExtension "SPV_KHR_subgroup_uniform_control_flow"
// contains: OpExecutionMode %main SubgroupUniformControlFlowKHR
#version 450
#extension GL_EXT_subgroup_uniform_control_flow : require

void main() [[subgroup_uniform_control_flow]] {}
