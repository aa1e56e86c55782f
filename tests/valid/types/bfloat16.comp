// validator: 2025.2
// capabilities: Shader Int16 BFloat16TypeKHR BFloat16DotProductKHR
// contains: OpTypeFloat 16 BFloat16KHR
// contains: OpFConvert %\w+ %x\nOpStore %narrow %
// contains: OpDot %\w+ %\w+ %\w+\nOpStore %square %
// contains: OpBitcast %ushort %\w+\nOpStore %pattern %
// contains: OpBitcast %\w+ %bits\nOpStore %number %
#version 450
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require

void test(const vec2 x, const int16_t bits) {
    bf16vec2 narrow = bf16vec2(x);
    bfloat16_t square = dot(narrow, narrow);
    uint16_t pattern = bfloat16BitsToUintEXT(square);
    bfloat16_t number = intBitsToBFloat16EXT(bits);
}

void main() {
    test(vec2(1), 2s);
}
