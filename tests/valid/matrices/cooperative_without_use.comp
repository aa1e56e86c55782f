// contains: OpCapability CooperativeMatrixNV
// lacks: CooperativeMatrixKHR
// contains: OpCooperativeMatrixLoadNV %\w+ %\w+ %uint_8 %true
// contains: OpCooperativeMatrixStoreNV %\w+ %\w+ %uint_16 %false
// contains: OpCooperativeMatrixMulAddNV
// contains: OpSpecConstantOp %uint CooperativeMatrixLengthNV
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_integer_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint words[]; };

void main() {
    fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> square;
    coopMatLoadNV(square, words, 0, 8, true);
    square = coopMatMulAddNV(square, -square, square * 2.0);
    float own[square.length()];
    own[0] = square[0];
    square[1] = own[0];
    coopMatStoreNV(icoopmatNV<32, gl_ScopeSubgroup, 8, 8>(square), words, 4, 16, false);
}
