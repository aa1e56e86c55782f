// validator: 2024.4
// contains: ReduceNV %\w+ %\w+ Column %add$
// contains: PerElementOpNV %\w+ %\w+ %scale %float_2$
// contains: OpCooperativeMatrixTransposeNV
// contains: OpCooperativeMatrixConvertNV
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

#define MATRIX(use) coopmat<float, gl_ScopeWorkgroup, 32, 32, use>

layout(local_size_x = 32) in;

float add(const in float a, const in float b) {
    return a + b;
}

float scale(const in uint row, const in uint column, const in float value, const in float factor) {
    return value * factor;
}

void main() {
    MATRIX(gl_MatrixUseAccumulator) sums = MATRIX(gl_MatrixUseAccumulator)(1);
    MATRIX(gl_MatrixUseB) flipped;
    coopMatReduceNV(sums, sums, gl_CooperativeMatrixReduceColumnNV, add);
    coopMatPerElementNV(sums, sums, scale, 2.0);
    coopMatTransposeNV(flipped, sums);
    MATRIX(gl_MatrixUseA)(sums);
}
