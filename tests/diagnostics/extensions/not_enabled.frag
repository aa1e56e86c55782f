#version 460
// Each use names the extension that it needs.
float16_t small; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_float16
int64_t large; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_int64
layout(binding = 0, scalar) buffer Packed { vec3 v; }; // error[unavailable]: scalar_block_layout
layout(binding = 1) uniform sampler2D maps[4];
layout(post_depth_coverage) in; // error[unavailable]: GL_ARB_post_depth_coverage

void main() {
    subgroupAdd(1.0); // error[unavailable]: GL_KHR_shader_subgroup_arithmetic
    gl_SubgroupSize; // error[unavailable]: GL_KHR_shader_subgroup_basic
    maps[nonuniformEXT(1)]; // error[unavailable]: GL_EXT_nonuniform_qualifier
    debugPrintfEXT("hello"); // error[unavailable]: GL_EXT_debug_printf
    rayQueryEXT query; // error[unavailable]: GL_EXT_ray_query
    demote; // error[unavailable]: GL_EXT_demote_to_helper_invocation
    [[unroll]] for (;;) {} // error[unavailable]: GL_EXT_control_flow_attributes
}
