// validator: 2023.4
// contains: OpCapability CooperativeMatrixKHR
// contains: OpTypeCooperativeMatrixKHR %half %u?int_3 %u?int_16 %u?int_8 %u?int_0$
// contains: OpTypeCooperativeMatrixKHR %float %u?int_3 %u?int_16 %u?int_16 %u?int_2$
// contains: LoadKHR %\w+ %\w+ %u?int_0 %uint_8
// contains: LoadKHR %\w+ %\w+ %u?int_1 %uint_24
// contains: OpCooperativeMatrixMulAddKHR
// contains: OpMatrixTimesScalar %\w+ %\w+ %float_2$
// contains: OpCooperativeMatrixLengthKHR
// contains: StoreKHR %\w+ %\w+ %u?int_0 %uint_16
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

#define SUMS coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data {
    float16_t halves[];
};
shared float results[256];

void main() {
    coopmat<float16_t, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b;
    coopMatLoad(a, halves, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(b, halves, 128, 24, gl_CooperativeMatrixLayoutColumnMajor);
    SUMS c = coopMatMulAdd(a, b, SUMS(0));
    c = -(c + c) * 2.0;
    c[0] = float(c.length());
    coopMatStore(c, results, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
