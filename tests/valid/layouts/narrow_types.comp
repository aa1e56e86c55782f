// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 4$
// contains: OpMemberDecorate %Data 2 Offset 8$
// contains: OpMemberDecorate %Data 3 Offset 12$
// contains: OpMemberDecorate %Data 4 Offset 16$
// contains: OpMemberDecorate %Data 5 Offset 24$
// contains: OpMemberDecorate %Data 5 MatrixStride 4$
// contains: OpMemberDecorate %Data 6 Offset 40$
// contains: OpMemberDecorate %Data 7 Offset 48$
// contains: ArrayStride 1$
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(binding = 0) buffer Data {
    float first;
    uint8_t one;
    u8vec3 three;
    float16_t half_float;
    i16vec3 shorts;
    f16mat3x2 turn;
    int64_t wide;
    int8_t bytes[3];
} data;

void main() {
    float used = data.first;
}
