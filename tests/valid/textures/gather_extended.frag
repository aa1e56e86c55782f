// capabilities: Shader ImageGatherExtended
// contains: %p %int_0 Offset %shift\nOpStore %moved %
// contains: %p %int_1 ConstOffsets %\w+\nOpStore %spread %
// contains: %p %depth ConstOffsets %\w+\nOpStore %lit %
#version 450

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DShadow shadow;

const ivec2 TAPS[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

void test(const vec2 p, const ivec2 shift, const float depth) {
    vec4 moved = textureGatherOffset(plane, p, shift);
    vec4 spread = textureGatherOffsets(plane, p, TAPS, 1);
    vec4 lit = textureGatherOffsets(shadow, p, depth, TAPS);
}

void main() {
    test(vec2(1), ivec2(2), 3);
}
