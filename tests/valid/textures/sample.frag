// capabilities: Shader Sampled1D SampledCubeArray
// contains: OpTypeImage %float 1D 0 0 0 1 Unknown
// contains: OpTypeImage %int 2D 0 1 0 1 Unknown
// contains: OpTypeImage %uint 3D 0 0 0 1 Unknown
// contains: OpTypeImage %float Cube 0 1 0 1 Unknown
// contains: OpImageSampleImplicitLod %v4float %\w+ %x\nOpStore %plain %
// contains: ImplicitLod %v4float %\w+ %q Bias %lod\nOpStore %biased %
// contains: ExplicitLod %v4uint %\w+ %p Lod %lod\nOpStore %level %
// contains: ImplicitLod %\w+ %\w+ %x ConstOffset %int_3\nOpStore %moved %
// contains: %x Bias\|ConstOffset %lod %int_3\nOpStore %moved_bias %
// contains: %x Lod\|ConstOffset %lod %int_3\nOpStore %moved_level %
// contains: ExplicitLod %v4int %\w+ %p Grad %dx %dy\nOpStore %sloped %
// contains: %p Grad\|ConstOffset %dx %dy %\w+\nOpStore %moved_slope %
#version 450

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform isampler2DArray layers;
layout(binding = 2) uniform usampler3D volume;
layout(binding = 3) uniform samplerCubeArray cubes;

void test(const float x, const vec3 p, const vec4 q, const float lod, const vec2 dx,
          const vec2 dy) {
    vec4 plain = texture(line, x);
    vec4 biased = texture(cubes, q, lod);
    uvec4 level = textureLod(volume, p, lod);
    vec4 moved = textureOffset(line, x, 3);
    vec4 moved_bias = textureOffset(line, x, 3, lod);
    vec4 moved_level = textureLodOffset(line, x, lod, 3);
    ivec4 sloped = textureGrad(layers, p, dx, dy);
    ivec4 moved_slope = textureGradOffset(layers, p, dx, dy, ivec2(1));
}

void main() {
    test(1, vec3(2), vec4(3), 4, vec2(5), vec2(6));
}
