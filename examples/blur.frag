#version 310 es
// One pass of a separable Gaussian blur, for phones.

precision mediump float;

#ifndef RADIUS
#define RADIUS 4
#endif

layout(binding = 0) uniform mediump sampler2D source;
layout(push_constant) uniform Pass {
    highp vec2 texel_step;
};

layout(location = 0) in highp vec2 uv;
layout(location = 0) out vec4 color;

void main() {
    const float sigma = float(RADIUS) / 2.0;
    vec4 sum = vec4(0.0);
    float total_weight = 0.0;
    for (int i = -RADIUS; i <= RADIUS; i++) {
        float weight = exp(-float(i * i) / (2.0 * sigma * sigma));
        sum += weight * texture(source, uv + float(i) * texel_step);
        total_weight += weight;
    }
    color = sum / total_weight;
}
