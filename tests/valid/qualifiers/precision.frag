#version 310 es

// An operation has the highest precision of its operands.
// contains: OpDecorate %picture RelaxedPrecision
// contains: OpDecorate %color RelaxedPrecision
// contains: OpMemberDecorate %Light 0 RelaxedPrecision
// contains: OpDecorate (%\d+) RelaxedPrecision\n(.*\n)*\1 = OpFMul %float %medium %low$
// contains: OpDecorate (%\d+) RelaxedPrecision\n(.*\n)*\1 = OpImageSample
// lacks: OpDecorate (%\d+) RelaxedPrecision\n(.*\n)*\1 = OpFAdd %float %medium %high$
// lacks: OpDecorate %(uv|high) RelaxedPrecision
// lacks: OpMemberDecorate %Light 1 RelaxedPrecision

precision mediump float;

layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform Light {
    float gain;
    highp float range;
};
layout(location = 0) in highp vec2 uv;
layout(location = 0) out vec4 color;

void test(const lowp float low, const float medium, const highp float high) {
    color = texture(picture, uv);
    color.r = medium * low;
    color.g = medium + high;
}

void main() {
    test(0.5, gain, range);
}
