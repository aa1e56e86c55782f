#version 460
#extension GL_QCOM_cooperative_matrix_conversion : require
// glsl refuses: GLSL 1.10 has no
// validator: 2026.1
void main() {
    uint bits[16], upper[8];
    extractSubArrayQCOM(bits, 1u, upper);
}
// options: --stage=comp --dialect=opengl --glsl-version=110
