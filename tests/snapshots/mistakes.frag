#version 330
#extension GL_ARB_separate_shader_objects : enable
#extension GL_ARB_shading_language_420pack : enable

layout(binding = 0) uniform sampler2D source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float brightness(vec3 rgb) {
    return dot(rgb, vec3(0.3, 0.6, 0.1))
}

void main() {
    vec4 taps = textureGather(source, uv);
    vec3 rgb = texture(source, uv);
    float level = brightness(taps);
    uv = clamp(uv, 0.0);
    colour = vec4(rgb, level, 1.0);
}
