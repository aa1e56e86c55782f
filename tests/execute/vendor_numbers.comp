#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_NV_explicit_typecast : require
#include "expect.glsl"

void run_checks() {
    EXPECT(mid3(ivec3(hide(1), 5, 3), ivec3(2, 1, 9), ivec3(3, 3, 1)) == ivec3(2, 3, 3));
    EXPECT(min3(hide(4u), 2u, 3u) == 2u);
    EXPECT(max3(hide(-1.0), -3.0, -0.5) == -0.5);

    int16_t exponent;
    EXPECT(frexp(float16_t(hide(12.0)), exponent) == 0.75hf && exponent == 4s);
    EXPECT(ldexp(0.75hf, exponent) + 1.0 == 13.0);
    EXPECT(packUint2x16(u16vec2(hide(1), 2)) == 0x20001u);

    EXPECT((int)hide(2.5) * 2 == 4);
    EXPECT((float)-(int)hide(2.5) == -2.0);
    EXPECT((vec2)(1.0, hide(3.0)) == vec2(3));

    // Each lies just beside a point halfway between two floats, which is its nearest double.
    EXPECT(floatBitsToUint(hide(7.038531e-26)) == 0x15AE43FDu);
    EXPECT(hide(1.00000005960464477539062500001) > 1.0);
}
