requires immediate_address_space;

struct Pass {
    texel_step: vec2f,
}

struct FragmentInput {
    @location(0) uv: vec2f,
}

struct FragmentOutput {
    @location(0) color: vec4f,
}

@group(0) @binding(0) var source: texture_2d<f32>;
var<immediate> pass_: Pass;
@group(0) @binding(100) var source_sampler: sampler;

@fragment
fn main(input: FragmentInput) -> FragmentOutput {
    var output: FragmentOutput;
    var sum = vec4f(0.0);
    var total_weight = 0.0;
    for (var i = -4; i <= 4; i++) {
        let weight = exp(-f32(i * i) / 8.0);
        sum += textureSample(source, source_sampler, input.uv + pass_.texel_step * f32(i)) * weight;
        total_weight += weight;
    }
    output.color = sum / total_weight;
    return output;
}
