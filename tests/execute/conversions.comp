#version 450
#include "expect.glsl"

int overload(float value) { return 1; }
int overload(double value) { return 2; }
float halved(float value) { return value / 2; }
float widened(int value) { return value; }

void scalars() {
    EXPECT(int(hide(-2.75)) == -2);
    EXPECT(uint(hide(3e9)) == 3000000000u);
    EXPECT(uint(hide(-1)) == 0xFFFFFFFFu);
    EXPECT(float(hide(0x80000000u)) == 2147483648.0);
    EXPECT(bool(hide(0.25)) && bool(hide(256)) && !bool(hide(-0.0)));
    EXPECT(float(hide(true)) == 1.0 && int(hide(false)) == 0);
    EXPECT(double(hide(16777217)) == 16777217.0lf);
    EXPECT(double(hide(0.1)) != 0.1lf);
}

void implicit() {
    EXPECT(hide(-1) > 1u);
    EXPECT(hide(7) / 2 * 1.0 == 3.0);
    EXPECT(halved(hide(7)) == 3.5);
    EXPECT(widened(hide(7)) / 2 == 3.5);
    EXPECT(overload(hide(1)) == 1 && overload(1.0lf) == 2);
    EXPECT((hide(true) ? 7 : 1.0) / 2 == 3.5);
    EXPECT((hide(false) ? 1.0 : hide(7)) / 2 == 3.5);
    EXPECT((hide(true) ? hide(-1) : 1u) > 0);
    EXPECT((hide(true) ? ivec2(hide(1), 3) : vec2(0)) / 2 == vec2(0.5, 1.5));
}

void constructors() {
    EXPECT(vec3(hide(2)) == vec3(2, 2, 2));
    EXPECT(vec4(hide(1), vec2(2, 3), true).wzyx == vec4(1, 3, 2, 1));
    EXPECT(vec3(hide(1), ivec4(2, 3, 4, 5)) == vec3(1, 2, 3));
    EXPECT(int(vec3(hide(4.5), 5, 6)) == 4);
    EXPECT(bvec3(vec3(hide(0.0), 2, -1)) == bvec3(false, true, true));
    EXPECT(uvec2(bvec2(hide(true), false)) == uvec2(1, 0));
    EXPECT(vec4(mat2(hide(1), 2, 3, 4)) == vec4(1, 2, 3, 4));
    EXPECT(mat2(vec3(hide(1), 2, 3), 4)[1] == vec2(3, 4));
    EXPECT(mat2x3(hide(2)) == mat2x3(2, 0, 0, 0, 2, 0));
    EXPECT(mat3(mat2(hide(1), 2, 3, 4)) == mat3(1, 2, 0, 3, 4, 0, 0, 0, 1));
    EXPECT(mat2(mat3(hide(1), 2, 3, 4, 5, 6, 7, 8, 9)) == mat2(1, 2, 4, 5));
    EXPECT(dmat2(mat2(hide(1), 2, 3, 4))[1] == dvec2(3, 4));
}

void run_checks() {
    scalars();
    implicit();
    constructors();
}
