// capabilities: Shader SubgroupBallotKHR SubgroupVoteKHR Groups Int64
// contains: BuiltIn SubgroupLtMask
// contains: OpSubgroupReadInvocationKHR %v2float %\w+ %uint_3$
// contains: OpGroupSMin %int %uint_3 InclusiveScan
// contains: OpGroupFAddNonUniformAMD %v2float %uint_3 ExclusiveScan
// contains: SwizzleInvocationsMaskedAMD
// contains: CubeFaceCoordAMD
#version 450
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require

layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec2 pair; int count; uint slot; uint64_t time; };

void main() {
    slot = mbcntAMD(ballotARB(count > 0) & gl_SubGroupLtMaskARB) + gl_SubGroupInvocationARB;
    if (anyInvocationARB(slot < gl_SubGroupSizeARB))
        pair = readInvocationARB(pair, 3u) + readFirstInvocationARB(pair);
    count = minInvocationsInclusiveScanAMD(count) + gl_SIMDGroupSizeAMD;
    pair = addInvocationsExclusiveScanNonUniformAMD(pair);
    pair = swizzleInvocationsAMD(pair, uvec4(1, 0, 3, 2));
    pair = swizzleInvocationsMaskedAMD(pair, uvec3(31, 0, 1));
    pair = writeInvocationAMD(pair, cubeFaceCoordAMD(vec3(pair, 1.0)), 0u);
    pair.x = cubeFaceIndexAMD(pair.xyx);
    time = timeAMD();
}
