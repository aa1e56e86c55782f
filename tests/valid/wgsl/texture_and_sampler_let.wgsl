// contains: OpImageSampleImplicitLod
// contains: OpImageWrite

requires texture_and_sampler_let;

@group(0) @binding(0) var plain: sampler;
@group(0) @binding(1) var day: texture_2d<f32>;
@group(0) @binding(2) var night: texture_2d<f32>;
@group(0) @binding(3) var canvas: texture_storage_2d<rgba16float, write>;

fn look_up(t: texture_2d<f32>, s: sampler, uv: vec2f) -> vec4f {
    let again = t;
    return textureSample(again, s, uv);
}

fn paint(t: texture_storage_2d<rgba16float, write>, color: vec4f) { textureStore(t, vec2(0), color); }

@fragment
fn main(@location(0) uv: vec2f) {
    let s: sampler = plain;
    let t = (day);
    let c = canvas;
    loop {
        let inner = night;
        continuing {
            paint(c, look_up(t, s, uv) + look_up(inner, plain, uv));
            break if true;
        }
    }
}
