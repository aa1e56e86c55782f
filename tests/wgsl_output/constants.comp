#version 450
// What WGSL would refuse in a constant expression, in code that runs and in code that doesn't.
#include <expect.glsl>

const float INFINITY = uintBitsToFloat(0x7f800000u);
const vec2 LIMITS[2] = vec2[](vec2(-INFINITY, 1.0), vec2(0.0, INFINITY));
layout(constant_id = 0) const int NONE = 0;
layout(constant_id = 1) const uint WIDE = 40;
const int SHIFTED = 1 << (NONE + 2);
const uint NEGATED = -WIDE;

float nearest = INFINITY;

float never_run(int i, uint u, float x) {
    float few[2] = float[](x, x);
    i = i / 0 + i % NONE + (i << 32) + (i >> -1) + (ivec2(i) / ivec2(1, 0)).x;
    u = (u << WIDE) + bitfieldExtract(u, 20, 20) + bitfieldInsert(u, u, 31, 2);
    x = clamp(x, 2.0, 1.0) + smoothstep(1.0, 1.0, x) + ldexp(x, 200) + few[WIDE] + x / 0.0;
    if (x > 0.0)
        return x;
    for (;;)
        x += float(i) + float(u) + sqrt(-1.0);
}

void run_checks() {
    if (hide(false))
        nearest = never_run(1, 2u, 3.0);
    EXPECT(floatBitsToUint(nearest) == 0x7f800000u);
    EXPECT(floatBitsToUint(LIMITS[hide(0)].x) == 0xff800000u && LIMITS[hide(0)].y == 1.0);
    EXPECT(isinf(LIMITS[hide(1)].y) && isnan(uintBitsToFloat(hide(0x7fc00000u))));
    EXPECT(hide(SHIFTED) == 4 && hide(NEGATED) == 0xffffffd8u && -hide(1u) == 0xffffffffu);
    EXPECT(hide(-2147483647 - 1) - 1 == 2147483647 && (1 << hide(31)) < 0);
    EXPECT((hide(true) ? 2147483647 : 0) + 1 < 0);
    EXPECT(floatBitsToUint(hide(uintBitsToFloat(0x15ae43fdu))) == 0x15ae43fdu);
}
