// wgsl lacks: unused
struct In { @location(0) @interpolate(perspective, sample) color: f32 }
@fragment fn main(in: In) {}
// options: -O
