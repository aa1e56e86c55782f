// capabilities: Shader GroupNonUniform GroupNonUniformArithmetic
// contains: OpGroupNonUniformFAdd %float %uint_3 Reduce %x\nOpStore %all_add_x %
// contains: OpGroupNonUniformIAdd %int %uint_3 Reduce %i\nOpStore %all_add_i %
// contains: OpGroupNonUniformFMul %float %uint_3 Reduce %x\nOpStore %all_mul_x %
// contains: OpGroupNonUniformIMul %uint %uint_3 Reduce %u\nOpStore %all_mul_u %
// contains: OpGroupNonUniformFMin %float %uint_3 Reduce %x\nOpStore %all_min_x %
// contains: OpGroupNonUniformSMin %int %uint_3 Reduce %i\nOpStore %all_min_i %
// contains: OpGroupNonUniformUMin %uint %uint_3 Reduce %u\nOpStore %all_min_u %
// contains: OpGroupNonUniformFMax %float %uint_3 Reduce %x\nOpStore %all_max_x %
// contains: OpGroupNonUniformSMax %int %uint_3 Reduce %i\nOpStore %all_max_i %
// contains: OpGroupNonUniformUMax %uint %uint_3 Reduce %u\nOpStore %all_max_u %
// contains: OpGroupNonUniformBitwiseAnd %uint %uint_3 Reduce %u\nOpStore %all_and_u %
// contains: OpGroupNonUniformLogicalAnd %bool %uint_3 Reduce %p\nOpStore %all_and_p %
// contains: OpGroupNonUniformBitwiseOr %int %uint_3 Reduce %i\nOpStore %all_or_i %
// contains: OpGroupNonUniformLogicalOr %bool %uint_3 Reduce %p\nOpStore %all_or_p %
// contains: OpGroupNonUniformBitwiseXor %uint %uint_3 Reduce %u\nOpStore %all_xor_u %
// contains: OpGroupNonUniformLogicalXor %bool %uint_3 Reduce %p\nOpStore %all_xor_p %
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require

void test(const float x, const int i, const uint u, const bool p) {
    float all_add_x = subgroupAdd(x);
    int all_add_i = subgroupAdd(i);
    float all_mul_x = subgroupMul(x);
    uint all_mul_u = subgroupMul(u);
    float all_min_x = subgroupMin(x);
    int all_min_i = subgroupMin(i);
    uint all_min_u = subgroupMin(u);
    float all_max_x = subgroupMax(x);
    int all_max_i = subgroupMax(i);
    uint all_max_u = subgroupMax(u);
    uint all_and_u = subgroupAnd(u);
    bool all_and_p = subgroupAnd(p);
    int all_or_i = subgroupOr(i);
    bool all_or_p = subgroupOr(p);
    uint all_xor_u = subgroupXor(u);
    bool all_xor_p = subgroupXor(p);
}

void main() {
    test(1, 2, 3, true);
}
