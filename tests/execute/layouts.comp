#version 450
#extension GL_EXT_scalar_block_layout : require
#include "expect.glsl"

// Word N of the buffer is N, so a member's value, or a float's bits, tell where it lies.
#define AT(value) floatBitsToUint(value)

struct Pair { uint first; uvec2 second; };

#define MEMBERS                       \
    uint one;                         \
    uvec3 three;                      \
    uint after_three;                 \
    uint list[2];                     \
    Pair pairs[2];                    \
    mat2 columns;                     \
    layout(row_major) mat2x3 rows;    \
    uint last;

layout(binding = 3, std140) uniform Std140 { MEMBERS } wide;
layout(binding = 1, std430) readonly buffer Std430 { MEMBERS uvec4 rest[]; } tight;
layout(binding = 2, scalar) readonly buffer Scalar { MEMBERS } dense;

void run_checks() {
    EXPECT(wide.three == uvec3(4, 5, 6) && wide.after_three == 7);
    EXPECT(wide.list == uint[](8, 12));
    EXPECT(wide.pairs[hide(1)] == Pair(20, uvec2(22, 23)));
    EXPECT(AT(wide.columns[hide(1)]) == uvec2(28, 29));
    EXPECT(AT(wide.rows[hide(1)]) == uvec3(33, 37, 41));
    EXPECT(wide.last == 44);

    EXPECT(tight.three == uvec3(4, 5, 6) && tight.after_three == 7);
    EXPECT(tight.list == uint[](8, 9));
    EXPECT(tight.pairs[hide(1)] == Pair(14, uvec2(16, 17)));
    EXPECT(AT(tight.columns[hide(1)]) == uvec2(20, 21));
    EXPECT(AT(tight.rows[hide(1)]) == uvec3(23, 25, 27));
    EXPECT(tight.last == 28 && tight.rest[hide(1)].x == 36 && tight.rest.length() == 56);

    EXPECT(dense.three == uvec3(1, 2, 3) && dense.after_three == 4);
    EXPECT(dense.list == uint[](5, 6));
    EXPECT(dense.pairs[hide(1)] == Pair(10, uvec2(11, 12)));
    EXPECT(AT(dense.columns[hide(1)]) == uvec2(15, 16));
    EXPECT(AT(dense.rows[hide(1)]) == uvec3(18, 20, 22));
    EXPECT(dense.last == 23);

    Pair copies[2] = hide(true) ? wide.pairs : tight.pairs;
    EXPECT(copies[0].first == 16 && wide.pairs != tight.pairs);
}
