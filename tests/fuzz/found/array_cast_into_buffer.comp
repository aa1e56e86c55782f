#version 460
#extension GL_QCOM_cooperative_matrix_conversion : require
// validator: 2026.1
// hlsl refuses: 'bitcastQCOM' cannot be written
layout(binding = 0) buffer Data { float values[16]; uint bits[16]; };
void main() { bitcastQCOM(values, bits); }
// options: --stage=comp --dialect=opengl
