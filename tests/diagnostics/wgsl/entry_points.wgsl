override unsigned_size = 1u;
var<private> run_time = 1;

@compute fn no_size() {} // error[missing-layout]
@compute @workgroup_size(0) fn zero_size() {} // error[invalid-argument]
@compute @workgroup_size(1, -1) fn negative_size() {} // error[invalid-argument]
@compute @workgroup_size(1.0) fn float_size() {} // error[invalid-attribute]
@compute @workgroup_size(1i, unsigned_size) fn mixed_sizes() {} // error[type-mismatch]
@compute @workgroup_size(run_time) fn variable_size() {} // error[not-constant]
@compute @workgroup_size(1) fn compute_result() -> @location(0) f32 { return 0; } // error[wrong-stage]
@compute @workgroup_size(1) fn compute_input(@location(0) x: f32) {} // error[wrong-stage]
@fragment @workgroup_size(1) fn sized_fragment() {} // error[wrong-stage]
@fragment @vertex fn two_stages() {} // error[invalid-attribute] error[invalid-interface]
@fragment @fragment fn repeated_stage() {} // error[invalid-attribute]
@vertex fn no_position() {} // error[invalid-interface]
@vertex fn only_a_location() -> @location(0) vec4f { return vec4f(); } // error[invalid-interface]
@fragment var<private> staged_variable: i32; // error[invalid-attribute]
