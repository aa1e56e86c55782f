// contains: Decorate \S+ Index 1
// lacks: Location [^0]

enable dual_source_blending;

struct Blended {
    @location(0) @blend_src(1) weight: vec4f,
    @builtin(frag_depth) depth: f32,
    @location(0) @blend_src(1 - 1) color: vec4f,
}

@fragment fn main() -> Blended { return Blended(vec4(0.5), 0, vec4(1)); }
