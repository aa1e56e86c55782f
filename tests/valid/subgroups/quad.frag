// capabilities: Shader GroupNonUniform GroupNonUniformQuad
// contains: OpGroupNonUniformQuadBroadcast %\w+ %uint_3 %x %uint_3\nOpStore %last %
// contains: OpGroupNonUniformQuadSwap %\w+ %uint_3 %x %uint_0\nOpStore %beside %
// contains: OpGroupNonUniformQuadSwap %\w+ %uint_3 %x %uint_1\nOpStore %above %
// contains: OpGroupNonUniformQuadSwap %\w+ %uint_3 %x %uint_2\nOpStore %across %
#version 450
#extension GL_KHR_shader_subgroup_quad : require

void test(const float x) {
    float last = subgroupQuadBroadcast(x, 3);
    float beside = subgroupQuadSwapHorizontal(x);
    float above = subgroupQuadSwapVertical(x);
    float across = subgroupQuadSwapDiagonal(x);
}

void main() {
    test(1);
}
