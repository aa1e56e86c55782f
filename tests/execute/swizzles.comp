#version 450
#include "expect.glsl"

void run_checks() {
    EXPECT(vec4(hide(1), 2, 3, 4).wzyx.gr == vec2(3, 4));
    EXPECT(vec2(hide(1), 2).ttst == vec4(2, 2, 1, 2));
    EXPECT(hide(3.0).xxx == vec3(3));
    EXPECT(vec4(1, 2, 3, 4).zwx[hide(1)] == 4);

    ivec4 v = ivec4(hide(1), 2, 3, 4);
    v.zx = ivec2(5, 6);
    EXPECT(v == ivec4(6, 2, 5, 4));
    v.xy = v.yx;
    EXPECT(v == ivec4(2, 6, 5, 4));
    v.wzyx = v;
    EXPECT(v == ivec4(4, 5, 6, 2));
    v.wzy.zx += ivec2(10, 20);
    EXPECT(v == ivec4(4, 15, 6, 22));
    EXPECT(v.zx++ == ivec2(6, 4) && v == ivec4(5, 15, 7, 22));
    v[hide(1)] = 0;
    EXPECT(v == ivec4(5, 0, 7, 22));
    v.wx[hide(0)] = 9;
    EXPECT(v == ivec4(5, 0, 7, 9));
    EXPECT((v.yw = ivec2(1, 2)).y == 2);

    mat3 m = mat3(0);
    m[hide(1)].zx = vec2(1, 2);
    EXPECT(m == mat3(0, 0, 0, 2, 0, 1, 0, 0, 0));
}
