// contains: %float_4 Bias %lod\nOpStore %planes_bias %
// contains: %float_5 Bias %lod\nOpStore %cubes_bias %
// contains: %float_4 Lod %lod\nOpStore %cube_level %
// contains: %float_5 Lod %lod\nOpStore %cubes_level %
// contains: %float_4 Bias\|ConstOffset %lod %\w+\nOpStore %moved_bias %
// contains: %float_4 Lod\|ConstOffset %lod %\w+\nOpStore %moved_level %
#version 450
#extension GL_EXT_texture_shadow_lod : require

layout(binding = 0) uniform sampler2DArrayShadow planes;
layout(binding = 1) uniform samplerCubeShadow cube;
layout(binding = 2) uniform samplerCubeArrayShadow cubes;

void test(const float lod) {
    const vec4 Q = vec4(1, 2, 3, 4);
    float planes_bias = texture(planes, Q, lod);
    float cubes_bias = texture(cubes, Q, 5, lod);
    float cube_level = textureLod(cube, Q, lod);
    float cubes_level = textureLod(cubes, Q, 5, lod);
    float moved_bias = textureOffset(planes, Q, ivec2(1), lod);
    float moved_level = textureLodOffset(planes, Q, lod, ivec2(1));
}

void main() {
    test(1);
}
