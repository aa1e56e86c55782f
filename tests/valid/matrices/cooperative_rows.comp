// validator: 2026.1
// contains: OpBitCastArrayQCOM %_arr_uint_uint_16
// contains: OpExtractSubArrayQCOM %_arr_uint_uint_8 %\w+ %int_8$
// contains: OpCompositeConstructCoopMatQCOM
// contains: OpCompositeExtractCoopMatQCOM %_arr_float_uint_8
// contains: OpCapability CooperativeMatrixLayoutsARM
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_ARM_cooperative_matrix_layouts : require
#extension GL_QCOM_cooperative_matrix_conversion : require

layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { float values[16]; float row[8]; };

void main() {
    uint bits[16], upper[8];
    coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> matrix;
    bitcastQCOM(values, bits);
    extractSubArrayQCOM(bits, 8, upper);
    vectorToCoopmatQCOM(upper, matrix);
    coopmatToVectorQCOM(matrix + matrix, row);
    coopMatStore(matrix, values, 0, 1, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
}
