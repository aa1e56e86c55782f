#version 450
#include "expect.glsl"

void integers() {
    EXPECT(hide(2) + 3 * 4 - 6 / 2 == 11);
    EXPECT(hide(10) - 3 - 2 == 5);
    EXPECT(hide(-7) / 2 == -3);
    EXPECT(hide(7) % 4 == 3);
    EXPECT(hide(0xFFFFFFFFu) / 2u == 0x7FFFFFFFu);
    EXPECT(hide(0xFFFFFFFFu) % 10u == 5u);
    EXPECT(hide(0x7FFFFFFF) + 1 == -2147483648);
    EXPECT(-hide(1u) == 0xFFFFFFFFu);
    EXPECT(hide(-8) >> 1u == -4);
    EXPECT(hide(0x80000000u) >> 31 == 1u);
    EXPECT(hide(1) << 2 + 1 == 8);
    EXPECT((hide(1) | 6 ^ 12 & 5) == 3);
    EXPECT(~hide(010) == -9);
    EXPECT(hide(-1) < 0);
    EXPECT(hide(0xFFFFFFFFu) > 0u);
    EXPECT(hide(2) <= 2 && !(hide(2) >= 3));
}

void floats_and_bools() {
    EXPECT(hide(1.0) / 4.0 - 1.0 == -0.75);
    EXPECT(hide(16777216.0) + 1.0 == 16777216.0);
    EXPECT(hide(0.0) == -0.0);
    EXPECT(hide(-1.5) < -1.0);
    EXPECT(hide(true) ^^ false);
    EXPECT(!(hide(true) ^^ true));
    EXPECT(hide(true) || false && false);
    EXPECT((hide(false) ? 1 : hide(true) ? 2 : 3) == 2);
}

void vectors() {
    EXPECT(vec2(hide(1.0), 2) + 1.0 == vec2(2, 3));
    EXPECT(6.0 / vec2(hide(2.0), 3) == vec2(3, 2));
    EXPECT(10 - ivec2(hide(1), 2) == ivec2(9, 8));
    EXPECT(ivec2(hide(1), 2) * 0.5 == vec2(0.5, 1));
    EXPECT(ivec2(hide(1), 2) << 2u == ivec2(4, 8));
    EXPECT(uvec2(hide(7u), 9) % 4u == uvec2(3, 1));
    EXPECT(vec3(hide(1.0), 2, 3) != vec3(1, 2, 4));
    EXPECT(!(vec3(hide(1.0), 2, 3) == vec3(1, 2, 4)));
}

void assignments() {
    int i = hide(5);
    EXPECT(i++ == 5 && i == 6);
    EXPECT(--i == 5);
    EXPECT((i *= 2 + 1) == 15);
    EXPECT((i %= 4) == 3 && (i <<= 2) == 12 && (i ^= 5) == 9 && (i |= 2) == 11 && (i &= 6) == 2);
    float f;
    f = i = 7;
    EXPECT((f /= 2) == 3.5);
    vec2 v = vec2(f, 1);
    EXPECT(v-- == vec2(3.5, 1) && v == vec2(2.5, 0));
}

void run_checks() {
    integers();
    floats_and_bools();
    vectors();
    assignments();
}
