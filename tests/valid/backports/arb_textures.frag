// options: --auto-bind
// capabilities: Shader ImageQuery SampledCubeArray SampleRateShading
// contains: OpImageGather
// contains: OpImageQueryLevels
// contains: OpImageQuerySamples
// contains: OpImageFetch .* Sample %
#version 140
#extension GL_ARB_sample_shading : require
#extension GL_ARB_shader_texture_image_samples : require
#extension GL_ARB_texture_cube_map_array : require
#extension GL_ARB_texture_gather : require
#extension GL_ARB_texture_multisample : require
#extension GL_ARB_texture_query_levels : require

uniform samplerCubeArray cubes;
uniform sampler2DMS samples;

void main() {
    textureGather(cubes, vec4(1));
    textureQueryLevels(cubes);
    textureSamples(samples);
    texelFetch(samples, ivec2(0), gl_SampleID);
}
