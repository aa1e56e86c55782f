#version 450
layout(binding = 0, std140) uniform Misaligned {
    layout(offset = 4) float scalar;
    layout(offset = 8) vec3 vector; // error[invalid-layout]: a multiple of 16
    layout(offset = 36) float list[2]; // error[invalid-layout]: a multiple of 16
};

layout(binding = 1, std430) buffer Overlapping {
    layout(offset = 16) vec4 first; // note: the other is here
    layout(offset = 4) float before[2];
    layout(offset = 28) float inside; // error[overlap]: 'inside' overlaps another member
};

layout(binding = 2) buffer Aligned {
    layout(align = 32) float even;
    layout(align = 24) float uneven; // error[invalid-layout]: a power of two
    layout(align = 0) float none; // error[invalid-layout]: a power of two
};

layout(binding = 3, offset = 0) buffer Whole { float x; }; // error[invalid-layout]: a block
layout(binding = 4) buffer Huge { vec4 all[0x10000000]; }; // error[limit]: 2 GiB

void main() {}
