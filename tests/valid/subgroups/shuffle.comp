// capabilities: Shader GroupNonUniform GroupNonUniformShuffle GroupNonUniformShuffleRelative
// contains: OpGroupNonUniformShuffle %\w+ %uint_3 %v %n\nOpStore %taken %
// contains: OpGroupNonUniformShuffleXor %\w+ %uint_3 %v %n\nOpStore %paired %
// contains: OpGroupNonUniformShuffleUp %\w+ %uint_3 %v %n\nOpStore %up %
// contains: OpGroupNonUniformShuffleDown %\w+ %uint_3 %v %n\nOpStore %down %
#version 450
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require

void test(const vec2 v, const uint n) {
    vec2 taken = subgroupShuffle(v, n);
    vec2 paired = subgroupShuffleXor(v, n);
    vec2 up = subgroupShuffleUp(v, n);
    vec2 down = subgroupShuffleDown(v, n);
}

void main() {
    test(vec2(1), 2);
}
