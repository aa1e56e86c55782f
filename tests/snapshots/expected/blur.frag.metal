// MSL 2.0 or later.
#include <metal_stdlib>

using namespace metal;

struct FragmentInput {
    float2 uv [[user(locn0)]];
};

struct FragmentOutput {
    float4 color [[color(0)]];
};

struct Pass {
    float2 texel_step;
};

fragment FragmentOutput main_(
    FragmentInput input [[stage_in]],
    texture2d<float> source [[texture(0)]],
    constant Pass& pass [[buffer(0)]],
    sampler source_sampler [[sampler(0)]]) {
    FragmentOutput output = FragmentOutput{};
    float4 sum = float4(0.0f);
    float total_weight = 0.0f;
    for (int i = -4; i <= 4; i++) {
        float weight = exp(-float(i * i) / 8.0f);
        sum += source.sample(source_sampler, input.uv + pass.texel_step * float(i)) * weight;
        total_weight += weight;
    }
    output.color = sum / total_weight;
    return output;
}
