#version 450
#extension GL_NV_cooperative_vector : require
// spirv refuses: the input's 5 columns
layout(binding = 0) buffer Weights { float weights[]; };
const int FLOAT = gl_ComponentTypeFloat32NV;
void main() {
    coopvecNV<float, 5> given;
    coopvecNV<float, 8> result;
    coopVecMatMulNV(result, given, FLOAT, weights, 0, FLOAT, 8, 4, 0, false, 16);
}
// options: --stage=comp
