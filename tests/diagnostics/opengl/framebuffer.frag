#version 310 es
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
#extension GL_EXT_YUV_target : require
#extension GL_INTEL_conservative_rasterization : require
// options: --dialect opengl
precision highp float;
layout(inner_coverage) in; // note
layout(post_depth_coverage) in; // error[invalid-layout]: cannot go together
layout(location = 0) inout vec4 coherent_color; // error[unavailable]: framebuffer_fetch
layout(location = 1, noncoherent) out vec4 plain; // error[invalid-layout]: only an 'inout'
layout(location = 2, yuv) out vec4 video; // error[invalid-layout]: no other layout error[invalid-interface]: no other
layout(blend_support_screen) out; // error[unavailable]: GL_KHR_blend_equation_advanced
void main() {
    plain = gl_LastFragData[0]; // error[unavailable]: removed in GLSL ES 3.00
    bool same = itu_601 == itu_709; // error[invalid-operands]: cannot compare
    yuvCscStandardEXT made = yuvCscStandardEXT(1); // error[invalid-constructor]
}
