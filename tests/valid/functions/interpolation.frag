// capabilities: Shader InterpolationFunction
// contains: InterpolateAtCentroid %tint\nOpStore %centered %
// contains: InterpolateAtSample %tint %index\nOpStore %sampled %
// contains: InterpolateAtOffset %\w+ %shift\nOpStore %shifted %
// contains: OpVectorShuffle %v2float %\w+ %\w+ 3 1\nOpStore %swizzled %
#version 450

layout(location = 0) in vec4 tint;
layout(location = 1) in Surface {
    vec2 uvs[2];
} surface;

void test(const int index, const vec2 shift) {
    vec4 centered = interpolateAtCentroid(tint);
    vec4 sampled = interpolateAtSample(tint, index);
    vec2 shifted = interpolateAtOffset(surface.uvs[index], shift);
    vec2 swizzled = interpolateAtCentroid(tint.wy);
}

void main() {
    test(1, vec2(0.25));
}
