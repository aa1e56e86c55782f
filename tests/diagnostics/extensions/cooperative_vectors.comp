#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(binding = 0) readonly buffer Data { float values[]; };
shared float common_values[64];
shared coopvecNV<float, 4> kept; // error[invalid-type]: cannot have the type
fcoopmatNV<8, gl_ScopeSubgroup, 8, 8> tiny; // error[invalid-type]: 16, 32 or 64 bits

void main() {
    coopvecNV<float, 4> v;
    coopvecNV<int, 4> whole;
    int kind = 1;
    v = whole; // error[type-mismatch]: must be 'coopvecNV<float, 4>'
    v + 1.0; // error[invalid-operands]: cannot be applied
    sin(v); // error[no-overload]: no 'sin' takes
    coopVecStoreNV(v, values, 0); // error[not-writable]: readonly
    coopVecReduceSumAccumulateNV(v, common_values, 0); // error[invalid-argument]: in 'buffer' memory
    coopVecMatMulNV(v, v, kind, values, 0, 1, 4, 4, 0, false, 16); // error[not-constant]: must be constant
    coopVecMatMulNV(v, v, 1, values, 0, 1, 8, 4, 0, false, 16); // error[invalid-argument]: 4 rows

    fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> old;
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> matrix;
    old * old; // error[invalid-operands]: 'fcoopmatNV<32, 3, 8, 8>'
    coopMatLoad(old, values, 0, 8, 0); // error[invalid-argument]: does not take
    coopMatLoadNV(matrix, values, 0, 8, false); // error[invalid-argument]: does not take

    float four[4], eight[8];
    bitcastQCOM(four, eight); // error[invalid-argument]: same number of bytes
    extractSubArrayQCOM(eight, 5, four); // error[invalid-index]: does not lie within
    vectorToCoopmatQCOM(four, matrix); // error[invalid-argument]: another size
}
