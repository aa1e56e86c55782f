#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "expect.glsl"

#define U64(high, low) pack64(uvec2(hide(low), hide(high)))
#define I64(high, low) int64_t(U64(high, low))

void run_checks() {
    EXPECT(bitCount(int8_t(hide(-1))) == 8);
    EXPECT(findLSB(uint16_t(hide(0))) == -1);
    EXPECT(findMSB(int16_t(hide(-5))) == 2);
    EXPECT(findMSB(u8vec2(hide(128), 1)) == i8vec2(7, 0));
    EXPECT(bitfieldReverse(uint8_t(hide(3))) == 0xC0);
    EXPECT(bitfieldReverse(int16_t(hide(1))) == -32768);
    EXPECT(bitfieldExtract(uint16_t(hide(0xF0)), 4s, 4s) == 15);
    EXPECT(bitfieldExtract(int16_t(hide(0xF0)), 4s, 4s) == -1);
    EXPECT(bitfieldInsert(uint16_t(hide(1)), 0xFFus, 12s, 4s) == 0xF001);

    EXPECT(bitCount(U64(7u, 1u)) == 4);
    EXPECT(findLSB(u64vec3(U64(4u, 0u), U64(4u, 2u), 0)) == i64vec3(34, 1, -1));
    EXPECT(findMSB(u64vec3(U64(4u, 2u), U64(0u, 2u), 0)) == i64vec3(34, 1, -1));
    EXPECT(findMSB(I64(0xFFFFFFFFu, 0xFFFFFFFBu)) == 2);
    EXPECT(bitfieldReverse(U64(1u, 2u)) == 0x4000000080000000ul);
    EXPECT(bitfieldExtract(U64(0xAu, 0xB0000000u), 28, 8) == 0xAB);
    EXPECT(bitfieldExtract(i64vec2(I64(0xAu, 0xB0000000u), 0), 28, 8) == i64vec2(-0x55, 0));
    EXPECT(bitfieldExtract(I64(0xFFFFFFFFu, 0xFFFFFFFEu), 0, hide(64)) == -2);
    EXPECT(bitfieldExtract(I64(1u, 1u), 64, hide(0)) == 0);
    EXPECT(bitfieldInsert(U64(0xF0u, 1u), 0x1ABul, 28, 8) == 0xFAB0000001ul);
}
