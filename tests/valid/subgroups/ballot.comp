// capabilities: Shader GroupNonUniform GroupNonUniformBallot
// contains: OpGroupNonUniformBroadcast %\w+ %uint_3 %x %uint_2\nOpStore %third %
// contains: OpGroupNonUniformBroadcastFirst %\w+ %uint_3 %x\nOpStore %first %
// contains: OpGroupNonUniformBallot %\w+ %uint_3 %p\nOpStore %votes %
// contains: OpGroupNonUniformInverseBallot %\w+ %uint_3 %mask\nOpStore %mine %
// contains: OpGroupNonUniformBallotBitExtract %\w+ %uint_3 %mask %uint_5\nOpStore %bit %
// contains: OpGroupNonUniformBallotBitCount %\w+ %uint_3 Reduce %mask\nOpStore %count %
// contains: OpGroupNonUniformBallotBitCount %\w+ %uint_3 InclusiveScan %mask\nOpStore %up_to %
// contains: OpGroupNonUniformBallotBitCount %\w+ %uint_3 ExclusiveScan %mask\nOpStore %before %
// contains: OpGroupNonUniformBallotFindLSB %\w+ %uint_3 %mask\nOpStore %lowest %
// contains: OpGroupNonUniformBallotFindMSB %\w+ %uint_3 %mask\nOpStore %highest %
#version 450
#extension GL_KHR_shader_subgroup_ballot : require

void test(const bool p, const uvec4 mask, const float x) {
    float third = subgroupBroadcast(x, 2);
    float first = subgroupBroadcastFirst(x);
    uvec4 votes = subgroupBallot(p);
    bool mine = subgroupInverseBallot(mask);
    bool bit = subgroupBallotBitExtract(mask, 5);
    uint count = subgroupBallotBitCount(mask);
    uint up_to = subgroupBallotInclusiveBitCount(mask);
    uint before = subgroupBallotExclusiveBitCount(mask);
    uint lowest = subgroupBallotFindLSB(mask);
    uint highest = subgroupBallotFindMSB(mask);
}

void main() {
    test(true, uvec4(1), 2);
}
