// capabilities: Shader GroupNonUniform GroupNonUniformClustered
// contains: FAdd %float %uint_3 ClusteredReduce %x %uint_4\nOpStore %clustered_add_x %
// contains: IMul %uint %uint_3 ClusteredReduce %u %uint_4\nOpStore %clustered_mul_u %
// contains: SMin %int %uint_3 ClusteredReduce %i %uint_4\nOpStore %clustered_min_i %
// contains: UMax %uint %uint_3 ClusteredReduce %u %uint_4\nOpStore %clustered_max_u %
// contains: BitwiseAnd %uint %uint_3 ClusteredReduce %u %uint_4\nOpStore %clustered_and_u %
// contains: LogicalOr %bool %uint_3 ClusteredReduce %p %uint_4\nOpStore %clustered_or_p %
// contains: BitwiseXor %uint %uint_3 ClusteredReduce %u %uint_4\nOpStore %clustered_xor_u %
#version 450
#extension GL_KHR_shader_subgroup_clustered : require

void test(const float x, const int i, const uint u, const bool p) {
    float clustered_add_x = subgroupClusteredAdd(x, 4);
    uint clustered_mul_u = subgroupClusteredMul(u, 4);
    int clustered_min_i = subgroupClusteredMin(i, 4);
    uint clustered_max_u = subgroupClusteredMax(u, 4);
    uint clustered_and_u = subgroupClusteredAnd(u, 4);
    bool clustered_or_p = subgroupClusteredOr(p, 4);
    uint clustered_xor_u = subgroupClusteredXor(u, 4);
}

void main() {
    test(1, 2, 3, true);
}
