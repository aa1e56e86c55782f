// Without derivatives, the base level is sampled.
// lacks: ImplicitLod
// contains: SampleExplicitLod .* Lod %float_0\nOpStore %plain %
// contains: SampleProjExplicitLod .* Lod %float_0\nOpStore %projected %
// contains: SampleDrefExplicitLod .* Lod %float_0\nOpStore %lit %
#version 450

layout(binding = 0) uniform sampler2D heights;
layout(binding = 1) uniform sampler2DShadow shadow;

void main() {
    vec4 plain = texture(heights, vec2(0));
    vec4 projected = textureProj(heights, vec3(1));
    float lit = texture(shadow, vec3(1));
}
