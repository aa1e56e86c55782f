enable clip_distances, primitive_index, subgroups;

@fragment fn mistyped(@builtin(position) p: vec3f) {} // error[invalid-interface]
@fragment fn twice(@builtin(sample_index) a: u32, @builtin(sample_index) b: u32) {} // error[overlap]
@fragment fn other_stage(@builtin(vertex_index) i: u32) {} // error[wrong-stage]
@fragment fn output_as_input(@builtin(frag_depth) z: f32) {} // error[wrong-stage]
@fragment fn input_as_output() -> @builtin(position) vec4f { return vec4f(); } // error[wrong-stage]
struct Unused { @builtin(front_facing) b: u32 } // error[invalid-interface]

@fragment fn moded_mask() -> @builtin(sample_mask, less) u32 { return 0; } // error[invalid-attribute]
@fragment fn moded_vector() -> @builtin(frag_depth, less) vec2f { return vec2f(); } // error[invalid-interface]

@fragment fn signed_primitive(@builtin(primitive_index) i: i32) {} // error[invalid-interface]
@compute @workgroup_size(1) fn compute_primitive(@builtin(primitive_index) i: u32) {} // error[wrong-stage]

@fragment fn fragment_index(@builtin(global_invocation_index) i: u32) {} // error[wrong-stage]
@compute @workgroup_size(1) fn vector_index(@builtin(workgroup_index) i: vec3u) {} // error[invalid-interface]

@fragment fn fragment_subgroup(@builtin(subgroup_id) i: u32) {} // error[wrong-stage]
@fragment fn fragment_subgroups(@builtin(num_subgroups) n: u32) {} // error[wrong-stage]
@vertex fn lanes(@builtin(subgroup_size) n: u32) -> @builtin(position) vec4f { return vec4f(); } // error[wrong-stage]

struct NinePlanes { @builtin(clip_distances) d: array<f32, 9> } // error[invalid-interface]
struct ScalarPlane { @builtin(clip_distances) d: f32 } // error[invalid-interface]
struct IntegerPlanes { @builtin(clip_distances) d: array<i32, 2> } // error[invalid-interface]
@fragment fn clipped(@builtin(clip_distances) d: array<f32, 1>) {} // error[wrong-stage]
