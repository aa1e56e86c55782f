alias HalfMatrix = mat2x2h; // error[unavailable]
@fragment fn lane(@builtin(subgroup_invocation_id) i: u32) {} // error[unavailable]
