#version 450
layout(location = 0, xfb_offset = 0) out vec2 first; // note: the other is here
layout(location = 1, xfb_offset = 4) out float inside; // error[overlap]: its feedback buffer
layout(location = 2, xfb_offset = 4, xfb_buffer = 1) out float elsewhere;
layout(location = 3, xfb_offset = 10) out float odd; // error[invalid-layout]: a multiple of 4
layout(location = 4, xfb_offset = 20) out double wide; // error[invalid-layout]: a multiple of 8
layout(location = 5, xfb_offset = 32) out float open[]; // error[invalid-layout]: without a size
layout(location = 6, xfb_buffer = 4) out float past; // error[invalid-argument]: from 0 to 3

layout(xfb_buffer = 2, xfb_stride = 16) out;
layout(xfb_buffer = 2, xfb_stride = 16) out;
layout(xfb_buffer = 2, xfb_stride = 32) out; // error[invalid-layout]: one stride
layout(xfb_buffer = 3, xfb_stride = 6) out; // error[invalid-layout]: a multiple of 4

layout(location = 7, xfb_buffer = 1) out Block { layout(xfb_buffer = 0) float member; };
//^ error[invalid-layout]: the buffer and the stream of its block

void main() {}
