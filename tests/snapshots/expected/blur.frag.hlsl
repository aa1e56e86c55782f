// HLSL 2021 for shader model 6.0

struct FragmentInput {
    float4 frag_coord : SV_Position;
    float2 uv : TEXCOORD0;
};

struct FragmentOutput {
    float4 color : SV_Target0;
};

Texture2D<float4> source : register(t0, space0);

cbuffer Pass_ : register(b0, space32) {
    float2 texel_step;
};

SamplerState source_sampler : register(s100, space0);

FragmentOutput main(FragmentInput input) {
    FragmentOutput output = (FragmentOutput)0;
    float4 sum = (float4)0.0f;
    float total_weight = 0.0f;
    for (int i = -4; i <= 4; i++) {
        float weight = exp(-float(i * i) / 8.0f);
        sum += source.Sample(source_sampler, input.uv + texel_step * float(i)) * weight;
        total_weight += weight;
    }
    output.color = sum / total_weight;
    return output;
}
