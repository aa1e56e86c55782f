// The reference is the last component, but always the third for a 1D texture.
// contains: OpTypeImage %float 2D 1 0 0 1 Unknown
// contains: DrefImplicitLod %float %\w+ %float_1 %float_3\nOpStore %of_line %
// contains: DrefImplicitLod %\w+ %\w+ %\w+ %float_3 Bias %lod\nOpStore %of_lines %
// contains: DrefImplicitLod %\w+ %\w+ %\w+ %float_4\nOpStore %of_planes %
// contains: DrefImplicitLod %\w+ %\w+ %\w+ %float_4 Bias %lod\nOpStore %of_cube %
// contains: DrefImplicitLod %\w+ %\w+ %\w+ %float_5\nOpStore %of_cubes %
// contains: DrefExplicitLod %\w+ %\w+ %\w+ %float_3 Lod %lod\nOpStore %level %
// contains: %float_4 ConstOffset %\w+\nOpStore %moved %
// contains: %float_3 Bias\|ConstOffset %lod %int_7\nOpStore %moved_bias %
// contains: %float_3 Lod\|ConstOffset %lod %int_7\nOpStore %moved_level %
// contains: %float_4 Grad %dx %dy\nOpStore %sloped %
// contains: %float_3 Grad\|ConstOffset %dx %dy %\w+\nOpStore %moved_slope %
#version 450

layout(binding = 0) uniform sampler1DShadow line;
layout(binding = 1) uniform sampler1DArrayShadow lines;
layout(binding = 2) uniform sampler2DShadow plane;
layout(binding = 3) uniform sampler2DArrayShadow planes;
layout(binding = 4) uniform samplerCubeShadow cube;
layout(binding = 5) uniform samplerCubeArrayShadow cubes;

void test(const float lod, const vec2 dx, const vec2 dy) {
    const vec3 P = vec3(1, 2, 3);
    const vec4 Q = vec4(1, 2, 3, 4);
    float of_line = texture(line, P);
    float of_lines = texture(lines, P, lod);
    float of_planes = texture(planes, Q);
    float of_cube = texture(cube, Q, lod);
    float of_cubes = texture(cubes, Q, 5);
    float level = textureLod(plane, P, lod);
    float moved = textureOffset(planes, Q, ivec2(1));
    float moved_bias = textureOffset(line, P, 7, lod);
    float moved_level = textureLodOffset(lines, P, lod, 7);
    float sloped = textureGrad(planes, Q, dx, dy);
    float moved_slope = textureGradOffset(plane, P, dx, dy, ivec2(1));
}

void main() {
    test(1, vec2(2), vec2(3));
}
