alias Halves = vec2h; // error[unavailable]
@compute @workgroup_size(1) fn group(@builtin(subgroup_id) i: u32) {} // error[unavailable]
