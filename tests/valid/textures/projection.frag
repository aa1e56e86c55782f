// SPIR-V divides by the component that follows the coordinate, and GLSL by the last.
// contains: OpVectorShuffle %v2float %for_line %for_line 0 3$
// contains: OpVectorShuffle %v3float %for_plane %for_plane 0 1 3$
// contains: OpVectorShuffle %v3float %for_shadow %for_shadow 0 1 3$
// contains: (%\d+) = \w+Extract %float %for_shadow 2\n(.*\n){0,3}.*ProjDref.* \1$
// contains: SampleProjImplicitLod %\w+ %\w+ %q Bias %lod\nOpStore %biased %
// contains: SampleProjImplicitLod %\w+ %\w+ %p ConstOffset %\w+\nOpStore %moved %
// contains: SampleProjExplicitLod %\w+ %\w+ %p Lod %lod\nOpStore %level %
// contains: %p Lod\|ConstOffset %lod %\w+\nOpStore %moved_level %
// contains: ProjExplicitLod %\w+ %\w+ %p Grad %dx %dy\nOpStore %sloped %
// contains: %p Grad\|ConstOffset %dx %dy %\w+\nOpStore %moved_slope %
// contains: ProjDrefImplicitLod .* Bias\|ConstOffset %lod %\w+\nOpStore %lit_moved %
// contains: ProjDrefExplicitLod .* Lod %lod\nOpStore %lit_level %
// contains: ProjDrefExplicitLod .* Grad %dx %dy\nOpStore %lit_slope %
#version 450

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler2D plane;
layout(binding = 2) uniform sampler3D volume;
layout(binding = 3) uniform sampler2DShadow shadow;

void divisors(const vec4 for_line, const vec4 for_plane, const vec4 for_shadow) {
    textureProj(line, for_line);
    textureProj(plane, for_plane);
    textureProj(shadow, for_shadow);
}

void forms(const vec3 p, const vec4 q, const float lod, const vec2 dx, const vec2 dy) {
    const ivec2 STEP = ivec2(1);
    vec4 biased = textureProj(volume, q, lod);
    vec4 moved = textureProjOffset(plane, p, STEP);
    vec4 level = textureProjLod(plane, p, lod);
    vec4 moved_level = textureProjLodOffset(plane, p, lod, STEP);
    vec4 sloped = textureProjGrad(plane, p, dx, dy);
    vec4 moved_slope = textureProjGradOffset(plane, p, dx, dy, STEP);
    float lit_moved = textureProjOffset(shadow, q, STEP, lod);
    float lit_level = textureProjLod(shadow, q, lod);
    float lit_slope = textureProjGrad(shadow, q, dx, dy);
}

void main() {
    divisors(vec4(1), vec4(2), vec4(3));
    forms(vec3(1), vec4(2), 3, vec2(4), vec2(5));
}
