// capabilities: Shader SampleRateShading
// contains: BuiltIn FrontFacing
// contains: BuiltIn SampleId
// contains: BuiltIn SampleMask
// contains: Decorate \S+ Sample$
// contains: DepthReplacing
// lacks: DepthLess|DepthGreater

struct Targets {
    @location(0) color: vec4f,
    @location(2) id: u32,
    @builtin(frag_depth) depth: f32,
    @builtin(sample_mask) mask: u32,
}

@fragment
fn main(
    @builtin(position) @invariant at: vec4f,
    @builtin(front_facing) is_front: bool,
    @builtin(sample_index) sample: u32,
    @builtin(sample_mask) mask: u32,
    @location(0) @interpolate(perspective, sample) color: vec4f,
) -> Targets {
    return Targets(color, sample, at.z, select(0, mask, is_front));
}
