// Textures and samplers in several pairs and sets, through functions, and a discard before a sample.

@group(0) @binding(0) var first: texture_2d<f32>;
@group(0) @binding(1) var one: sampler;
@group(1) @binding(0) var second: texture_2d<f32>;
@group(1) @binding(1) var other: sampler;
@group(2) @binding(100) var fetched: texture_2d<f32>;
@group(1) @binding(2) var<uniform> time: f32;

fn look(image: texture_2d<f32>, how: sampler, at: vec2f) -> vec4f {
    return textureSample(image, how, at);
}

@fragment
fn main(@location(0) uv: vec2f, @builtin(position) position: vec4f) -> @location(0) vec4f {
    if fract(position.x / 3) < 0.3 {
        discard;
    }
    var weights = array(0.2, 0.3, 0.5);
    let size = vec2f(textureDimensions(fetched));
    let texel = textureLoad(fetched, vec2i(uv * size * 1.5), 0);
    let mixed = look(first, one, uv) * weights[0] + look(first, other, uv.yx) * weights[1];
    return vec4(mixed.r, look(second, one, uv * time).b, texel.g * weights[2] + 8 * dpdx(uv.x), 1);
}
