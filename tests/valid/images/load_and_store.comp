// capabilities: Shader Image1D ImageBuffer ImageCubeArray StorageImageMultisample ImageMSArray ImageQuery
// contains: OpTypeImage %float 1D 0 0 0 2 Rgba32f
// contains: OpTypeImage %uint Buffer 0 0 0 2 R32ui
// contains: OpTypeImage %int Cube 0 1 0 2 Rgba8i
// contains: OpTypeImage %float 2D 0 1 1 2 Rgba16f
// contains: OpImageRead %v4uint %\w+ %n\nOpStore %word %
// contains: OpImageRead %v4int %\w+ %p\nOpStore %face %
// contains: OpImageRead %v4float %\w+ %p Sample %n\nOpStore %one_sample %
// contains: OpImageWrite %\w+ %n %texel$
// contains: OpImageWrite %\w+ %p %texel Sample %n$
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size %
// contains: OpImageQuerySamples %int %\w+\nOpStore %sample_count %
#version 450

layout(binding = 0, rgba32f) uniform image1D line;
layout(binding = 1, r32ui) uniform uimageBuffer words;
layout(binding = 2, rgba8i) uniform iimageCubeArray cubes;
layout(binding = 3, rgba16f) uniform image2DMSArray samples;

void test(const int n, const ivec3 p, const vec4 texel) {
    uvec4 word = imageLoad(words, n);
    ivec4 face = imageLoad(cubes, p);
    vec4 one_sample = imageLoad(samples, p, n);
    imageStore(line, n, texel);
    imageStore(samples, p, n, texel);
    ivec3 size = imageSize(cubes);
    int sample_count = imageSamples(samples);
}

void main() {
    test(1, ivec3(2), vec4(3));
}
