// lacks: OpTypeSampledImage
// contains: OpImageFetch %v4float %\w+ %p Lod %n\nOpStore %level %
// contains: %p Lod\|ConstOffset %n %\w+\nOpStore %moved %
// contains: OpImageFetch %v4uint %\w+ %p Sample %n\nOpStore %one_sample %
// contains: OpImageQuerySizeLod %v2int %\w+ %n\nOpStore %size %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %samples_size %
// contains: OpImageQueryLevels %int %\w+\nOpStore %level_count %
// contains: OpImageQuerySamples %int %\w+\nOpStore %sample_count %
#version 450
#extension GL_EXT_samplerless_texture_functions : require

layout(binding = 0) uniform texture2D plane;
layout(binding = 1) uniform utexture2DMS samples;

void test(const ivec2 p, const int n) {
    vec4 level = texelFetch(plane, p, n);
    vec4 moved = texelFetchOffset(plane, p, n, ivec2(1));
    uvec4 one_sample = texelFetch(samples, p, n);
    ivec2 size = textureSize(plane, n);
    ivec2 samples_size = textureSize(samples);
    int level_count = textureQueryLevels(plane);
    int sample_count = textureSamples(samples);
}

void main() {
    test(ivec2(1), 2);
}
