#version 310 es
precision highp float;
precision highp image2D;
layout(early_fragment_tests) in;
layout(location = 0) flat in int index;
layout(location = 0) out vec4 colors[2];

layout(binding = 0) uniform sampler2D maps[2];
layout(binding = 1) uniform Lights { vec4 color; } lights[2];
layout(binding = 2, r32f) uniform image2D both_ways;
layout(binding = 3, rgba8) uniform image2D wide; // error[invalid-qualifier]: 'readonly' or
layout(binding = 4, rg16f) uniform readonly image2D narrow; // error[unavailable]: 'rg16f'
layout(binding = 5) buffer Data {
    float early[]; // error[array-size]: only the last member
    float last[];
};

void main() {
    colors[1] = texture(maps[1], vec2(0)) * lights[1].color * last[index];
    colors[index] = vec4(0); // error[not-constant]: an array of fragment outputs
    texture(maps[index], vec2(0)); // error[unavailable]: a variable index
    lights[index].color; // error[unavailable]: GLSL ES 3.20
    textureGatherOffset(maps[0], vec2(0), ivec2(index)); // error[unavailable]: not constant
    gl_FragDepth = 0.5; // error[not-writable]: after early fragment tests
}
