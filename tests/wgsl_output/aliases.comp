#version 450
// Storage buffers that share a binding, and places that WGSL can't pass or store to as they are.
#include <expect.glsl>

layout(binding = 1, std430) buffer Floats { float floats[]; };
layout(binding = 1, std430) buffer Vectors { vec2 vectors[2]; };
layout(binding = 1, std430) readonly buffer Words { uint words[]; };

vec4 kept = vec4(1.0, 2.0, 3.0, 4.0);

float peek(inout float value) {
    return value;
}

float through(float value) {
    return peek(value);
}

void add_kept(inout vec4 sum, out float part) {
    sum += kept;
    part = kept.x;
}

void run_checks() {
    vectors[1].yx = vec2(hide(2.0), 1.0);
    EXPECT(floats[2] == 1.0 && floats[3] == 2.0 && words[2] == 0x3f800000u);
    EXPECT(through(hide(5.0)) == 5.0);
    vec4 own = vec4(0.0);
    add_kept(kept, own.z);
    EXPECT(kept == vec4(2.0, 4.0, 6.0, 8.0) && own == vec4(0.0, 0.0, 1.0, 0.0));
    own.yz = kept.wx;
    kept.wx = own.yz + 1.0;
    EXPECT(own == vec4(0.0, 8.0, 2.0, 0.0) && kept == vec4(3.0, 4.0, 6.0, 9.0));
}
