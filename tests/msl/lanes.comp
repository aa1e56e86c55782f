#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_vote : require
#include <expect.glsl>

// One subgroup of eight, of which lane 4 leaves halfway.
layout(local_size_x = 8) in;

shared uint word;
shared uvec2 words;

void run_checks() {
    uint lane = gl_SubgroupInvocationID;
    if (lane == 0) {
        word = 5;
        words = uvec2(0);
    }
    memoryBarrierShared();
    barrier();
    atomicCompSwap(word, 5, 6);
    atomicAdd(words[lane & 1], lane);
    barrier();
    uint rotated = subgroupRotate(lane, 5);
    uint within = subgroupClusteredRotate(lane, 3, 4);
    bool swapped = subgroupQuadSwapDiagonal(lane == 6);
    if (lane == 4)
        return;
    uvec4 odd = subgroupBallot(lane % 2 == 1);
    uint pairs = subgroupClusteredAdd(lane, 2);
    uint quads = subgroupClusteredAdd(lane, 4);
    int product = subgroupClusteredMul(int(lane) + 0x40000001, 2);
    int least = subgroupClusteredMin(3 - int(lane), 8);
    bvec2 agreed = subgroupAnd(bvec2(lane != 4, lane != 3));
    bool are_equal = subgroupAllEqual(bvec2(true, lane < 8));
    if (lane != 5)
        return;
    EXPECT(word == 6 && words == uvec2(12, 16));
    EXPECT(rotated == 2 && within == 4 && swapped);
    EXPECT(pairs == 5 && quads == 18 && product == 0x40000006 && least == -4);
    EXPECT(agreed == bvec2(true, false) && are_equal);
    EXPECT(odd == uvec4(0xaa, 0, 0, 0) && subgroupInverseBallot(odd));
    EXPECT(subgroupBallotBitExtract(odd, 3) && !subgroupBallotBitExtract(odd, 2));
    EXPECT(subgroupBallotBitCount(~odd) == 4 && subgroupBallotInclusiveBitCount(odd) == 3);
    EXPECT(subgroupBallotExclusiveBitCount(odd) == 2);
    EXPECT(subgroupBallotFindLSB(odd) == 1 && subgroupBallotFindMSB(~odd) == 6);
    EXPECT(gl_SubgroupEqMask == uvec4(0x20, 0, 0, 0) && gl_SubgroupLtMask.x == 0x1f);
    EXPECT(gl_SubgroupLeMask.x == 0x3f && gl_SubgroupGtMask.x == 0xc0);
    EXPECT(gl_SubgroupGeMask == uvec4(0xe0, 0, 0, 0));
}
