#version 450
layout(xfb_stride = 16) out;
layout(location = 0, xfb_offset = 0) out vec3 fits;
layout(location = 1, xfb_offset = 12) out vec2 spills; // error[invalid-layout]: stride of 16

void main() {}
