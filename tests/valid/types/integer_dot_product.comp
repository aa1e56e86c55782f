// With mixed signs, SPIR-V takes the signed operand first.
// capabilities: Shader Int8 DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked
// contains: OpSDot %int %i %i\nOpStore %both_signed %
// contains: OpUDot %uint %u %u\nOpStore %both_unsigned %
// contains: OpSUDot %int %i %u\nOpStore %mixed %
// contains: OpSDot %int %bytes %bytes\nOpStore %of_bytes %
// contains: OpSUDotAccSat %int %i %u %n\nOpStore %added %
// contains: OpSUDot %int %n %w PackedVectorFormat4x8Bit\nOpStore %of_words %
// contains: OpUDotAccSat %uint %w %w %uint_7 Packed\w+\nOpStore %words_added %
#version 450
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

void test(const ivec3 i, const uvec3 u, const i8vec4 bytes, const int n, const uint w) {
    int both_signed = dotEXT(i, i);
    uint both_unsigned = dotEXT(u, u);
    int mixed = dotEXT(u, i);
    int of_bytes = dotEXT(bytes, bytes);
    int added = dotAccSatEXT(u, i, n);
    int of_words = dotPacked4x8EXT(w, n);
    uint words_added = dotPacked4x8AccSatEXT(w, w, 7u);
}

void main() {
    test(ivec3(1), uvec3(2), i8vec4(3), 4, 5);
}
