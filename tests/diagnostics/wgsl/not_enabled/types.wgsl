// A missing extension is reported at its first use only.

alias Half = f16; // error[unavailable]
struct Clipped { @builtin(clip_distances) d: array<f32, 1> } // error[unavailable]
struct Blended { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 } // error[unavailable]
@fragment fn primitive(@builtin(primitive_index) i: u32) {} // error[unavailable]
@fragment fn size(@builtin(subgroup_size) i: u32) {} // error[unavailable]
@compute @workgroup_size(8) @subgroup_size(8) fn sized() {} // error[unavailable]
