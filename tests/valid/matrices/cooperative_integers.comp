// validator: 2023.4
// contains: MatrixASignedComponentsKHR\|MatrixCSigned\w+\|MatrixResultSigned\w+\|Saturating
// contains: OpConvertSToF
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

layout(local_size_x = 32) in;
layout(constant_id = 0) const int SIZE = 16;

void main() {
    coopmat<int8_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseA> a;
    coopmat<uint8_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation);
    coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator>(c);
}
