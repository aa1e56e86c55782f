// capabilities: Shader GroupNonUniform GroupNonUniformArithmetic
// contains: OpGroupNonUniformFAdd %float %uint_3 InclusiveScan %x\nOpStore %inclusive_add_x %
// contains: OpGroupNonUniformIMul %uint %uint_3 InclusiveScan %u\nOpStore %inclusive_mul_u %
// contains: OpGroupNonUniformSMin %int %uint_3 InclusiveScan %i\nOpStore %inclusive_min_i %
// contains: OpGroupNonUniformUMax %uint %uint_3 InclusiveScan %u\nOpStore %inclusive_max_u %
// contains: OpGroupNonUniformBitwiseAnd %uint %uint_3 InclusiveScan %u\nOpStore %inclusive_and_u %
// contains: OpGroupNonUniformLogicalOr %bool %uint_3 InclusiveScan %p\nOpStore %inclusive_or_p %
// contains: OpGroupNonUniformBitwiseXor %uint %uint_3 InclusiveScan %u\nOpStore %inclusive_xor_u %
// contains: OpGroupNonUniformFAdd %float %uint_3 ExclusiveScan %x\nOpStore %exclusive_add_x %
// contains: OpGroupNonUniformIMul %uint %uint_3 ExclusiveScan %u\nOpStore %exclusive_mul_u %
// contains: OpGroupNonUniformSMin %int %uint_3 ExclusiveScan %i\nOpStore %exclusive_min_i %
// contains: OpGroupNonUniformUMax %uint %uint_3 ExclusiveScan %u\nOpStore %exclusive_max_u %
// contains: OpGroupNonUniformBitwiseAnd %uint %uint_3 ExclusiveScan %u\nOpStore %exclusive_and_u %
// contains: OpGroupNonUniformLogicalOr %bool %uint_3 ExclusiveScan %p\nOpStore %exclusive_or_p %
// contains: OpGroupNonUniformBitwiseXor %uint %uint_3 ExclusiveScan %u\nOpStore %exclusive_xor_u %
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require

void test(const float x, const int i, const uint u, const bool p) {
    float inclusive_add_x = subgroupInclusiveAdd(x);
    uint inclusive_mul_u = subgroupInclusiveMul(u);
    int inclusive_min_i = subgroupInclusiveMin(i);
    uint inclusive_max_u = subgroupInclusiveMax(u);
    uint inclusive_and_u = subgroupInclusiveAnd(u);
    bool inclusive_or_p = subgroupInclusiveOr(p);
    uint inclusive_xor_u = subgroupInclusiveXor(u);
    float exclusive_add_x = subgroupExclusiveAdd(x);
    uint exclusive_mul_u = subgroupExclusiveMul(u);
    int exclusive_min_i = subgroupExclusiveMin(i);
    uint exclusive_max_u = subgroupExclusiveMax(u);
    uint exclusive_and_u = subgroupExclusiveAnd(u);
    bool exclusive_or_p = subgroupExclusiveOr(p);
    uint exclusive_xor_u = subgroupExclusiveXor(u);
}

void main() {
    test(1, 2, 3, true);
}
