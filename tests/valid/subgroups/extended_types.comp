// capabilities: Shader Int8 Int16 Int64 Float16 GroupNonUniform GroupNonUniformArithmetic
// contains: OpGroupNonUniformSMin %\w+ %uint_3 Reduce %b\nOpStore %least %
// contains: OpGroupNonUniformUMax %\w+ %uint_3 Reduce %s\nOpStore %most %
// contains: OpGroupNonUniformIAdd %\w+ %uint_3 Reduce %l\nOpStore %sum %
// contains: OpGroupNonUniformFMul %\w+ %uint_3 Reduce %h\nOpStore %product %
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require

void test(const int8_t b, const uint16_t s, const int64_t l, const float16_t h) {
    int8_t least = subgroupMin(b);
    uint16_t most = subgroupMax(s);
    int64_t sum = subgroupAdd(l);
    float16_t product = subgroupMul(h);
}

void main() {
    test(int8_t(1), 2us, 3l, 4.0hf);
}
