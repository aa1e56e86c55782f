#version 450
// Three mistakes. Mend them, and the picture appears.

layout(push_constant) uniform Inputs {
    vec2 resolution;
    float time;
};

layout(location = 0) out vec4 color;

void main() {
    vec2 p = (2.0 * gl_FragCoord.xy - resolution) / resolution.y;
    float radius = lenght(p);
    float wave = sin(14.0 * radius - 2.0 * time + 3.0 * atan(p.y, p.z));
    vec3 tint = 0.5 + 0.5 * cos(time + 2.0 * radius + vec3(0, 2, 4));
    color = tint * smoothstep(-0.6, 0.9, wave);
}
