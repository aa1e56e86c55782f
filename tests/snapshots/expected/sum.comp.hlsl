// HLSL 2021 for shader model 6.2, with -enable-16bit-types for float16_t

ByteAddressBuffer numbers : register(t0, space0);
RWByteAddressBuffer sums : register(u1, space0);
groupshared float subgroup_sums[256];

[numthreads(256, 1, 1)]
void main(uint3 gl_GlobalInvocationID : SV_DispatchThreadID,
        uint gl_LocalInvocationIndex : SV_GroupIndex, uint3 gl_WorkGroupID : SV_GroupID) {
    uint index = gl_GlobalInvocationID.x;
    uint value;
    numbers.GetDimensions(value);
    float sum = WaveActiveSum(index < uint(int(value / 2u))
            ? float(numbers.Load<float16_t>(index * 2u)) : 0.0f);
    if (WaveIsFirstLane()) {
        subgroup_sums[gl_LocalInvocationIndex / WaveGetLaneCount()] = sum;
    }
    GroupMemoryBarrierWithGroupSync();
    if (gl_LocalInvocationIndex == 0u) {
        for (uint i = 1u; i < 255u / WaveGetLaneCount() + 1u; i++) {
            sum += subgroup_sums[i];
        }
        sums.Store(gl_WorkGroupID.x * 4u, asuint(sum));
    }
}
