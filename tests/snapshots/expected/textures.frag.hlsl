// HLSL 2021 for shader model 6.0

struct FragmentInput {
    float4 frag_coord : SV_Position;
    float4 p : TEXCOORD0;
    nointerpolation int3 at : TEXCOORD1;
};

struct FragmentOutput {
    float4 color : SV_Target0;
};

struct Pair {
    int first;
    float4 second;
};

Texture2D<float4> plane : register(t0, space0);
Texture2DArray<float4> shadows : register(t1, space0);
TextureCube<float4> sky : register(t2, space0);
Texture2DMS<uint4> samples : register(t3, space0);
Buffer<int4> table : register(t4, space0);
globallycoherent RWTexture2D<uint> counts : register(u5, space0);
RWTexture2DArray<unorm float4> faces : register(u6, space0);
Texture2D<float4> earlier : register(t7, space0);
Texture2D<float4> many[] : register(t0, space1);
SamplerState nearest : register(s1, space1);
SamplerState plane_sampler : register(s100, space0);
SamplerComparisonState shadows_sampler : register(s101, space0);
SamplerState sky_sampler : register(s102, space0);
static uint sparse_status;
static uint replaced_value;

uint2 size_of_Texture2D(Texture2D<float4> image, uint level) {
    uint2 size;
    uint count;
    image.GetDimensions(level, size.x, size.y, count);
    return size;
}

uint levels_of_TextureCube(TextureCube<float4> image, uint level) {
    uint2 size;
    uint count;
    image.GetDimensions(level, size.x, size.y, count);
    return count;
}

uint3 size_of_RWTexture2DArray(RWTexture2DArray<unorm float4> image) {
    uint3 size;
    image.GetDimensions(size.x, size.y, size.z);
    return uint3(size.xy, size.z / 6u);
}

uint samples_of_Texture2DMS(Texture2DMS<uint4> image) {
    uint2 size;
    uint count;
    image.GetDimensions(size.x, size.y, count);
    return count;
}

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    output.color = plane.SampleBias(plane_sampler, input.p.xy, 0.5f);
    output.color += plane.Sample(plane_sampler, input.p.xy / input.p.z, int2(1, -1));
    output.color += plane.SampleGrad(plane_sampler, input.p.xy, input.p.zw, input.p.wz, 0, 2.0f);
    output.color += sky.SampleLevel(sky_sampler, input.p.xyz, 3.0f);
    output.color += plane.GatherBlue(plane_sampler, input.p.xy);
    output.color += shadows.GatherCmp(shadows_sampler, input.p.xyz, input.p.w);
    output.color += shadows.SampleCmp(shadows_sampler, input.p.xyz, input.p.w);
    output.color += plane.Load(int3(input.at.xy, 1), (int2)2);
    output.color += float4(samples.Load(input.at.xy, input.at.z));
    output.color += float4(table.Load(input.at.x));
    output.color += earlier.Load(int3(int2(input.frag_coord.xy), 0));
    output.color += many[NonUniformResourceIndex(input.at.z)].Sample(nearest, input.p.xy);
    output.color.xy += float2(plane.CalculateLevelOfDetail(plane_sampler, input.p.xy),
            plane.CalculateLevelOfDetailUnclamped(plane_sampler, input.p.xy))
            + float2(int2(size_of_Texture2D(plane, 1)))
            + float(int(levels_of_TextureCube(sky, 0u)));
    output.color.xyz += float3(int3(size_of_RWTexture2DArray(faces))
            + int(samples_of_Texture2DMS(samples)));
    Pair texel;
    texel.second = plane.Sample(plane_sampler, input.p.xy, 0, 0.0f, sparse_status);
    texel.first = CheckAccessFullyMapped(sparse_status);
    float4 texel_1 = texel.second;
    if (bool(texel.first)) {
        faces[input.at] = texel_1 + faces.Load(input.at.zyx);
    }
    uint4 texel_2 = uint4(counts.Load(input.at.yx), 0, 0, 1);
    uint value;
    InterlockedMax(counts[input.at.xz], 7u, value);
    counts[input.at.xy] = (texel_2 + value).x;
    InterlockedExchange(counts[input.at.yz], 0u, replaced_value);
    return output;
}
