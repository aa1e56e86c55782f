enable clip_distances;
// wgsl has: struct StoredClipped \{\s+at:
struct Clipped { @builtin(position) at: vec4f, @builtin(clip_distances) planes: array<f32, 8> }
@group(0) @binding(0) var<uniform> given: Clipped;
@vertex fn main() -> Clipped { return given; }
// options:
