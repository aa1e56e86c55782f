#version 310 es
#extension GL_NV_shader_noperspective_interpolation : require
#extension GL_OES_sample_variables : require
#extension GL_OES_shader_image_atomic : require
#extension GL_OES_shader_multisample_interpolation : require
#extension GL_OES_texture_storage_multisample_2d_array : require

// capabilities: Shader SampleRateShading InterpolationFunction
// contains: OpDecorate %uv Sample
// contains: OpDecorate %fog NoPerspective
// contains: OpTypeImage %float 2D 0 1 1 1 Unknown
// contains: OpAtomicIAdd

precision highp float;

layout(binding = 0) uniform highp sampler2DMSArray samples;
layout(binding = 1, r32i) uniform highp iimage2D counts;
layout(location = 0) sample in vec2 uv;
layout(location = 1) noperspective in float fog;

void main() {
    texelFetch(samples, ivec3(uv, interpolateAtSample(fog, 1)), gl_SampleID);
    imageAtomicAdd(counts, ivec2(0), 1);
}
