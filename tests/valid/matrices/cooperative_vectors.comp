// validator: 2026.1
// contains: OpCapability CooperativeVectorTrainingNV
// contains: OpCooperativeVectorLoadNV %\w+ %\w+ %uint_16 
// contains: MatrixMulAddNV .* %uint_8 %uint_4 %int_0 %false %uint_32$
// contains: MatrixMulNV .* MatrixBSignedComponentsKHR\|MatrixResultSignedComponentsKHR$
// contains: OuterProductAccumulateNV %\w+ %uint_64 %\w+ %\w+ %int_3 %int_1 %uint_0$
// contains: ReduceSumAccumulateNV %\w+ %uint_128 %\w+$
// contains: OpCooperativeVectorStoreNV %\w+ %uint_48 
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_vector : require

layout(binding = 0) buffer Network { float weights[]; };

const int FLOAT = gl_ComponentTypeFloat32NV;
const int BYTE = gl_ComponentTypeSignedInt8NV;
const int ROWS = gl_CooperativeVectorMatrixLayoutRowMajorNV;

void main() {
    coopvecNV<float, 4> given;
    coopvecNV<float, 8> hidden;
    coopvecNV<int, 4> rounded;
    coopVecLoadNV(given, weights, 16);
    coopVecMatMulAddNV(hidden, given, FLOAT, weights, 0, FLOAT, weights, 256, FLOAT, 8, 4, ROWS, false, 32);
    hidden = tanh(max(hidden, coopvecNV<float, 8>(0)) * 0.5);
    coopVecMatMulNV(rounded, coopvecNV<int, 8>(hidden) * 3, BYTE, weights, 0, BYTE, 4, 8, ROWS, false, 16);
    coopVecOuterProductAccumulateNV(hidden, given, weights, 64, 0,
                                    gl_CooperativeVectorMatrixLayoutTrainingOptimalNV, FLOAT);
    coopVecReduceSumAccumulateNV(coopvecNV<float, 4>(vec3(given[0]), 1), weights, 128);
    coopVecStoreNV(~rounded, weights, 48);
}
