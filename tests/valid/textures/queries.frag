// capabilities: Shader ImageQuery SampledBuffer SampledCubeArray
// contains: OpImageQuerySizeLod %v3int %\w+ %lod\nOpStore %planes_size %
// contains: OpImageQuerySizeLod %v2int %\w+ %lod\nOpStore %cube_size %
// contains: OpImageQuerySizeLod %v3int %\w+ %lod\nOpStore %cubes_size %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %samples_size %
// contains: OpImageQuerySize %int %\w+\nOpStore %texel_count %
// contains: OpImageQueryLevels %int %\w+\nOpStore %level_count %
// contains: OpImageQuerySamples %int %\w+\nOpStore %sample_count %
// contains: OpImageQueryLod %v2float %\w+ %p\nOpStore %levels %
#version 450

layout(binding = 0) uniform sampler2DArrayShadow planes;
layout(binding = 1) uniform samplerCube cube;
layout(binding = 2) uniform samplerCubeArray cubes;
layout(binding = 3) uniform sampler2DMS samples;
layout(binding = 4) uniform samplerBuffer texels;

void test(const int lod, const vec2 p) {
    ivec3 planes_size = textureSize(planes, lod);
    ivec2 cube_size = textureSize(cube, lod);
    ivec3 cubes_size = textureSize(cubes, lod);
    ivec2 samples_size = textureSize(samples);
    int texel_count = textureSize(texels);
    int level_count = textureQueryLevels(cube);
    int sample_count = textureSamples(samples);
    vec2 levels = textureQueryLod(planes, p);
}

void main() {
    test(1, vec2(2));
}
