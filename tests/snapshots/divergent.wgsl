@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

fn look_up(uv: vec2f) -> vec4f {
    return textureSample(picture, smooth_sampler, uv);
}

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    var edge = 0.0;
    edge = max(uv.x, uv.y);
    if edge > 0.9 {
        return vec4(0);
    }
    return look_up(uv);
}
