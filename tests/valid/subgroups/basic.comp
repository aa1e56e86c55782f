// capabilities: Shader GroupNonUniform
// contains: OpGroupNonUniformElect %bool %uint_3$
// contains: OpControlBarrier %uint_3 %uint_3 %uint_2376$
// contains: OpMemoryBarrier %uint_3 %uint_2376$
// contains: OpMemoryBarrier %uint_3 %uint_72$
// contains: OpMemoryBarrier %uint_3 %uint_264$
// contains: OpMemoryBarrier %uint_3 %uint_2056$
#version 450
#extension GL_KHR_shader_subgroup_basic : require

void main() {
    subgroupElect();
    subgroupBarrier();
    subgroupMemoryBarrier();
    subgroupMemoryBarrierBuffer();
    subgroupMemoryBarrierShared();
    subgroupMemoryBarrierImage();
}
