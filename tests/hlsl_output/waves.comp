// The subgroup operations that HLSL lacks. All lanes take part, and the fourth checks.
// options: --env vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#include "expect.glsl"

layout(local_size_x = 32) in;

void run_checks() {
    uint lane = gl_SubgroupInvocationID;
    uint size = gl_SubgroupSize;
    int least = subgroupInclusiveMin(5 - int(lane));
    int most = subgroupExclusiveMax(-1 - int(lane % 2));
    uint bits = subgroupExclusiveOr(1u << lane);
    uint common_bits = subgroupInclusiveAnd(~(2u << lane));
    float pair = subgroupClusteredAdd(float(lane), 2);
    int first_least = subgroupBroadcastFirst(subgroupExclusiveMin(1));
    int first_most = subgroupBroadcastFirst(subgroupExclusiveMax(1));
    uint below = subgroupShuffleUp(lane * 10, 1);
    if (gl_LocalInvocationIndex != 3)
        return;
    uvec4 ballot = uvec4(hide(0xau), 0, 0, 0);
    uint whole = ~0u >> 32 - size;
    EXPECT(least == 2 && most == -1 && bits == 7 && common_bits == ~30u);
    EXPECT(pair == 5 && below == 20);
    EXPECT(first_least == 0x7fffffff && first_most == int(0x80000000));
    EXPECT(gl_SubgroupID == 0 && gl_NumSubgroups == 32 / size);
    EXPECT(gl_SubgroupEqMask == uvec4(8, 0, 0, 0) && gl_SubgroupLtMask.x == 7);
    EXPECT(gl_SubgroupLeMask == uvec4(15, 0, 0, 0) && gl_SubgroupGtMask.x == whole - 15);
    EXPECT(gl_SubgroupGeMask == uvec4(whole - 7, 0, 0, 0));
    EXPECT(subgroupBallotFindLSB(ballot) == 1 && subgroupBallotFindMSB(ballot | uvec4(0, 0, 0, 1)) == 3);
    EXPECT(subgroupBallotBitCount(~ballot) == size - 2 && subgroupInverseBallot(ballot));
    EXPECT(subgroupBallotInclusiveBitCount(ballot) == 2 && subgroupBallotExclusiveBitCount(ballot) == 1);
    EXPECT(subgroupBallotBitExtract(ballot, 1) && !subgroupBallotBitExtract(ballot, 33));
}
