#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { float16_t a, b; uint8_t byte; i16vec2 pair; };
layout(location = 0) out uint8_t narrow;

void takes(float16_t x) {} // error[unavailable]: than to store it

void main() {
    a = b;
    a = float16_t(float(b) * 2.0);
    byte = uint8_t(uint(byte) + 1u);
    a + b; // error[unavailable]: doing more with 'float16_t' than to store it
    -pair; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_int16
    byte++; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_int8
    pair.yx; // error[unavailable]: doing more with 'int16_t'
    pair[1]; // error[unavailable]
    pair = i16vec2(1, 2); // error[unavailable]
    float16_t local; // error[unavailable]
    a = 1.0; // error[type-mismatch]
}
