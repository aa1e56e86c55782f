#version 450
// specialize: 0=5 1=0 2=1075838976 4=2
#include "expect.glsl"

layout(constant_id = 0) const int COUNT = 2;
layout(constant_id = 1) const bool ENABLED = true;
layout(constant_id = 2) const float SCALE = 1.0; // set to the bits of 2.5
layout(constant_id = 3) const uint UNTOUCHED = 9;
layout(local_size_x_id = 4) in;

const int DERIVED = COUNT * 2 + 1;
const uint MIXED = COUNT + UNTOUCHED;
const int CHOSEN = ENABLED ? 1 : -COUNT;
const bool EITHER = ENABLED || COUNT > 4;
const ivec3 VECTOR = ivec3(COUNT, 1, DERIVED).zyx + 1;
const int TABLE[3] = int[](10, COUNT, 30);

shared int tile[COUNT + 1];

void run_checks() {
    if (gl_LocalInvocationIndex != 1)
        return;
    EXPECT(COUNT == 5 && !ENABLED && SCALE == 2.5 && UNTOUCHED == 9);
    EXPECT(DERIVED == 11 && MIXED == 14 && CHOSEN == -5 && EITHER);
    EXPECT(VECTOR == ivec3(12, 2, 6));
    EXPECT(TABLE[hide(1)] == 5 && TABLE[COUNT - 3] == 30);
    EXPECT(SCALE * COUNT == 12.5 && max(COUNT, 3) == 5 && int(ENABLED) == 0);
    EXPECT(gl_WorkGroupSize == uvec3(2, 1, 1));
    EXPECT(tile.length() == 6);

    int values[COUNT];
    for (int i = 0; i < values.length(); i++)
        values[i] = i * i;
    EXPECT(values[COUNT - hide(1)] == 16);
}
