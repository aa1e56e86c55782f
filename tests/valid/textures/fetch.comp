// capabilities: Shader SampledBuffer
// contains: OpTypeImage %float 2D 0 1 1 1 Unknown
// contains: OpImageFetch %v4float %\w+ %p Lod %n\nOpStore %level %
// contains: %p Lod\|ConstOffset %n %\w+\nOpStore %moved %
// contains: OpImageFetch %v4float %\w+ %q Sample %n\nOpStore %one_sample %
// contains: OpImageFetch %v4uint %\w+ %n\nOpStore %word %
// contains: OpImageFetch %v4int %\w+ %n\nOpStore %number %
#version 450

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DMSArray samples;
layout(binding = 2) uniform usamplerBuffer words;
layout(binding = 3) uniform itextureBuffer numbers;

void test(const ivec2 p, const ivec3 q, const int n) {
    vec4 level = texelFetch(plane, p, n);
    vec4 moved = texelFetchOffset(plane, p, n, ivec2(1));
    vec4 one_sample = texelFetch(samples, q, n);
    uvec4 word = texelFetch(words, n);
    ivec4 number = texelFetch(numbers, n);
}

void main() {
    test(ivec2(1), ivec3(2), 3);
}
