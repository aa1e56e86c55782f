#version 450
#include "expect.glsl"

struct Record { bool flag; bvec2 flags; mat2 turn; };

layout(binding = 1, std430) coherent buffer Words { uint words[]; };
layout(binding = 2, std430) coherent buffer Typed {
    bool truths[4];
    uvec4 vector;
    Record by_columns;
    layout(row_major) Record by_rows;
    layout(offset = 128) uint placed;
    layout(align = 64) uint aligned;
};

void negate(inout bool value) { value = !value; }

void run_checks() {
    EXPECT(truths == bool[](false, true, true, true));
    EXPECT(truths[hide(2)] == truths[3] && int(truths[2]) == 1);
    EXPECT(placed == 32 && aligned == 48);

    negate(truths[hide(0)]);
    truths[3] = hide(false);
    vector.wy = uvec2(70, 50);
    by_columns = Record(hide(true), bvec2(false, true), mat2(1, 2, 3, 4));
    by_rows = by_columns;
    memoryBarrierBuffer();

    EXPECT(words[0] != 0 && words[3] == 0);
    EXPECT(uvec4(words[4], words[5], words[6], words[7]) == uvec4(4, 50, 6, 70));
    EXPECT(words[8] != 0 && words[10] == 0 && words[11] != 0);
    EXPECT(uintBitsToFloat(words[13]) == 2 && uintBitsToFloat(words[21]) == 3);
    EXPECT(by_rows == by_columns);
    by_rows.flags.yx = bvec2(false, true);
    EXPECT(by_rows.flags == bvec2(true, false));
}
