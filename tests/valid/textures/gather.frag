// capabilities: Shader
// contains: OpImageGather %v4int %\w+ %p %int_0\nOpStore %reds %
// contains: OpImageGather %v4int %\w+ %p %int_2\nOpStore %blues %
// contains: %p %int_3 ConstOffset %\w+\nOpStore %moved %
// contains: OpImageDrefGather %v4float %\w+ %q %depth\nOpStore %lit %
// contains: %p %depth ConstOffset %\w+\nOpStore %lit_moved %
#version 450

layout(binding = 0) uniform isampler2D plane;
layout(binding = 1) uniform samplerCubeShadow cube;
layout(binding = 2) uniform sampler2DShadow shadow;

void test(const vec2 p, const vec3 q, const float depth) {
    ivec4 reds = textureGather(plane, p);
    ivec4 blues = textureGather(plane, p, 2);
    ivec4 moved = textureGatherOffset(plane, p, ivec2(1), 3);
    vec4 lit = textureGather(cube, q, depth);
    vec4 lit_moved = textureGatherOffset(shadow, p, depth, ivec2(1));
}

void main() {
    test(vec2(1), vec3(2), 3);
}
