// validator: 2025.3
// capabilities: Shader Int8 Float8EXT StorageBuffer8BitAccess
// contains: OpTypeFloat 8 Float8E4M3EXT
// contains: OpTypeFloat 8 Float8E5M2EXT
// contains: OpDecorate %\w+ SaturatedToLargestFloat8NormalConversionEXT
// contains: OpStore %rounded %uchar_64$
// contains: OpStore %overflowed %uchar_127$
// contains: OpStore %infinite %uchar_252$
#version 450
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

layout(binding = 0) buffer Weights {
    fe4m3vec2 narrow, other;
    floate5m2_t wide;
    vec2 plain;
};

void main() {
    uint8_t rounded = floate4m3BitsToUintEXT(floate4m3_t(1.99));
    uint8_t overflowed = floate4m3BitsToUintEXT(floate4m3_t(465));
    uint8_t infinite = floate5m2BitsToUintEXT(floate5m2_t(-1e6));
    saturatedConvertEXT(narrow, plain);
    plain = plain.x > 0.0 ? narrow : other;
    wide = intBitsToFloate5m2EXT(int8_t(rounded));
    other.x = uintBitsToFloate4m3EXT(uint8_t(255));
}
