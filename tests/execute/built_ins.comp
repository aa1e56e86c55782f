#version 450
#include "expect.glsl"

void transcendental() {
    EXPECT(NEAR(radians(hide(180.0)), 3.14159) && NEAR(degrees(hide(1.0)), 57.2958));
    EXPECT(NEAR(vec3(sin(hide(0.5)), cos(hide(0.5)), tan(hide(0.5))), vec3(0.4794, 0.8776, 0.5463)));
    EXPECT(NEAR(vec2(asin(hide(0.5)), acos(hide(0.5))), vec2(0.5236, 1.0472)));
    EXPECT(NEAR(vec2(atan(hide(1.0)), atan(hide(1.0), -1.0)), vec2(0.7854, 2.3562)));
    EXPECT(NEAR(vec2(sinh(hide(1.0)), cosh(hide(1.0))), vec2(1.1752, 1.5431)));
    EXPECT(NEAR(vec2(tanh(hide(1.0)), atanh(hide(0.5))), vec2(0.7616, 0.5493)));
    EXPECT(NEAR(vec2(asinh(hide(2.0)), acosh(hide(2.0))), vec2(1.4436, 1.3170)));
    EXPECT(NEAR(vec2(exp(hide(1.0)), log(hide(10.0))), vec2(2.7183, 2.3026)));
    EXPECT(NEAR(vec3(exp2(hide(3.0)), log2(hide(32.0)), pow(hide(3.0), 2.0)), vec3(8, 5, 9)));
    EXPECT(NEAR(vec2(sqrt(hide(9.0)), inversesqrt(hide(4.0))), vec2(3, 0.5)));
}

void common_functions() {
    EXPECT(abs(hide(-2)) == 2 && abs(hide(-2.5)) == 2.5);
    EXPECT(sign(hide(-2)) == -1 && sign(hide(0.5)) == 1);
    EXPECT(floor(hide(-1.5)) == -2 && ceil(hide(1.25)) == 2 && trunc(hide(-1.75)) == -1);
    EXPECT(round(hide(1.75)) == 2 && roundEven(hide(2.5)) == 2 && fract(hide(-0.25)) == 0.75);
    EXPECT(mod(vec2(hide(-1.0), 5), 4.0) == vec2(3, 1));
    EXPECT(min(hide(-1), 1) == -1 && min(hide(0xFFFFFFFFu), 1u) == 1u);
    EXPECT(max(vec2(hide(1.0), 5), 3.0) == vec2(3, 5));
    EXPECT(clamp(ivec3(hide(-5), 1, 5), -2, 2) == ivec3(-2, 1, 2));
    EXPECT(mix(vec2(hide(0.0), 4), vec2(8), 0.25) == vec2(2, 5));
    EXPECT(mix(ivec2(1, 2), ivec2(3, 4), bvec2(hide(true), false)) == ivec2(3, 2));
    EXPECT(step(2.0, vec3(hide(1.0), 2, 3)) == vec3(0, 1, 1));
    EXPECT(NEAR(smoothstep(0.0, 4.0, hide(1.0)), 0.15625));
    EXPECT(fma(hide(2.0), 3.0, 4.0) == 10 && ldexp(hide(3.0), 2) == 12);
    EXPECT(isinf(uintBitsToFloat(hide(0x7F800000u))) && !isnan(hide(1.0)));
    float whole;
    EXPECT(modf(hide(-2.25), whole) == -0.25 && whole == -2);
    int exponent;
    EXPECT(frexp(hide(12.0), exponent) == 0.75 && exponent == 4);
}

void geometry() {
    EXPECT(NEAR(length(vec2(hide(3.0), 4)), 5.0) && distance(hide(1.0), 4.0) > 2.9);
    EXPECT(dot(vec3(hide(1.0), 2, 3), vec3(4, 5, 6)) == 32 && dot(hide(2.0), 3.0) == 6);
    EXPECT(cross(vec3(hide(1.0), 2, 3), vec3(4, 5, 6)) == vec3(-3, 6, -3));
    EXPECT(NEAR(normalize(vec2(hide(3.0), 4)), vec2(0.6, 0.8)));
    EXPECT(reflect(vec2(hide(1.0), -1), vec2(0, 1)) == vec2(1, 1));
    EXPECT(NEAR(refract(vec2(hide(0.8), -0.6), vec2(0, 1), 0.75), vec2(0.6, -0.8)));
    EXPECT(faceforward(vec2(hide(1.0), 2), vec2(1, 0), vec2(1, 0)) == vec2(-1, -2));
    EXPECT(lessThan(ivec2(hide(-1), 1), ivec2(1)) == bvec2(true, false));
    EXPECT(greaterThanEqual(vec2(hide(0.0), 1), vec2(1)) == not(bvec2(hide(true), false)));
    EXPECT(any(bvec2(hide(true), false)) && !all(bvec2(hide(true), false)));
}

void bits() {
    EXPECT(bitCount(hide(0xF1u)) == 5 && bitfieldReverse(hide(1u)) == 0x80000000u);
    EXPECT(findLSB(hide(12)) == 2 && findLSB(hide(0)) == -1);
    EXPECT(findMSB(hide(-5)) == 2 && findMSB(hide(0x80000000u)) == 31);
    EXPECT(bitfieldExtract(hide(0xF0), 4, 4) == -1 && bitfieldExtract(hide(0xF0u), 4, 4) == 15u);
    EXPECT(bitfieldInsert(uvec2(hide(0xFFFu), 0), uvec2(5), 4, 4) == uvec2(0xF5F, 0x50));
    EXPECT(floatBitsToInt(hide(-2.0)) == 0xC0000000);
    EXPECT(packUnorm4x8(vec4(hide(1.0), 0, 0.2, 2)) == 0xFF3300FFu);
    EXPECT(packSnorm2x16(vec2(hide(-1.0), 1)) == 0x7FFF8001u);
    EXPECT(packHalf2x16(vec2(hide(1.0), -2)) == 0xC0003C00u);
    EXPECT(unpackHalf2x16(hide(0xC0003C00u)) == vec2(1, -2));
    EXPECT(NEAR(unpackSnorm4x8(hide(0x007F8180u)), vec4(-1, -1, 1, 0)));
    EXPECT(NEAR(unpackUnorm2x16(hide(0xFFFF0000u)), vec2(0, 1)));
    EXPECT(packDouble2x32(uvec2(0, hide(0x40000000u))) == 2.0lf);
    uint high, low;
    EXPECT(uaddCarry(hide(0xFFFFFFFFu), 3u, high) == 2u && high == 1u);
    EXPECT(usubBorrow(hide(3u), 1u, high) == 2u && high == 0u);
    umulExtended(hide(0x80000001u), 6u, high, low);
    EXPECT(high == 3u && low == 6u);
}

void run_checks() {
    transcendental();
    common_functions();
    geometry();
    bits();
}
