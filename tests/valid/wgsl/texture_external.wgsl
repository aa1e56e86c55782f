// contains: OpImageFetch
// contains: OpImageSampleExplicitLod
// contains: OpDecorate %video\w* Binding 1

@group(0) @binding(0) var plain: sampler;
@group(0) @binding(1) var video: texture_external;

fn corner(t: texture_external) -> vec4f { return textureLoad(t, textureDimensions(t) - 1); }

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
    let named = video;
    return textureSampleBaseClampToEdge(named, plain, uv) + corner(video);
}
