#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#include "expect.glsl"

layout(binding = 1, std430) buffer Data {
    uint8_t bytes[8];
    u16vec2 shorts;
    uint64_t wide;
};

void run_checks() {
    EXPECT(int(int8_t(hide(127)) + int8_t(1)) == -128);
    EXPECT(int(uint8_t(hide(200)) + uint8_t(100)) == 44);
    EXPECT(int8_t(hide(127)) + 1 == 128);
    EXPECT(uint(int8_t(hide(-1))) == 0xFFFFFFFFu && int(uint8_t(hide(-1))) == 255);
    EXPECT(int16_t(hide(-8)) >> 1 == -4s);
    EXPECT(uint16_t(hide(0xFFFF)) / 2us == 0x7FFFus);
    EXPECT(int64_t(hide(1)) << 40 == 0x10000000000l);
    EXPECT(uint64_t(hide(-1)) == 0xFFFFFFFFFFFFFFFFul);
    EXPECT(int64_t(hide(0xFFFFFFFFu)) + 1 == 4294967296l);
    EXPECT(int64_t(hide(-9)) / 2 == -4 && int(0x100000007l + hide(0)) == 7);
    EXPECT(float16_t(hide(2049.0)) == 2048.0hf);
    EXPECT(f16vec2(hide(1.5), 2) * 2.0hf == f16vec2(3, 4));
    EXPECT(double(hide(1)) / 3 != 1.0 / 3);
    EXPECT(pack32(u8vec4(hide(1), 2, 3, 4)) == 0x04030201u);
    EXPECT(unpack16(hide(0x00020001u)) == u16vec2(1, 2));
    EXPECT(packUint2x32(uvec2(hide(1), 2)) == 0x200000001ul);
    EXPECT(float16BitsToUint16(float16_t(hide(1.0))) == 0x3C00us);

    EXPECT(bytes[hide(4)] == 1 && shorts == u16vec2(2, 0) && wide == 0x500000004ul);
    bytes[hide(5)] = uint8_t(0x1FF);
    EXPECT(bytes[4] == 1 && bytes[5] == 255 && bytes[6] == 0);
}
