#version 450
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_EXT_control_flow_attributes2 : require
#extension GL_EXT_debug_printf : require
#extension GL_EXT_function_control_attributes : require
#extension GL_NV_shader_texture_footprint : require
#extension GL_QCOM_image_processing : require

layout(binding = 0) uniform sampler2D colors;
layout(location = 0) in vec2 at;
layout(location = 1) __explicitInterpAMD in int corner;
layout(location = 2) __explicitInterpAMD flat in int both; // error[invalid-qualifier]: of interpolation
layout(passthrough, location = 3) in float through; // error[unavailable]: GL_NV_geometry_shader_passthrough

[[inline]] void helper();
[[noinline]] void helper() {} // error[invalid-qualifier]: both 'inline' and 'noinline'

void main() {
    swizzleInvocationsAMD(at, uvec4(4)); // error[invalid-argument]: from 0 to 3
    interpolateAtVertexAMD(at, 0u); // error[invalid-argument]: '__explicitInterpAMD'
    interpolateAtVertexAMD(corner, 3u); // error[invalid-argument]: from 0 to 2
    textureWeightedQCOM(colors, at, colors); // error[invalid-argument]: 'sampler2DArray'
    gl_TextureFootprint3DNV solid;
    textureFootprintNV(colors, at, 1, true, solid); // error[invalid-argument]: 'gl_TextureFootprint2DNV'
    textureGather(colors, at, 0, 1.0); // error[unavailable]: GL_AMD_texture_gather_bias_lod
    [[peel_count(0)]] while (false) {} // error[invalid-qualifier]: at least 1
    debugPrintfEXT("\q"); // error[invalid-literal]: starts no escape
}
