#version 450
layout(std430) buffer;
layout(binding = 0) buffer Stored { float stored[2]; };

layout(std430) uniform;
layout(binding = 1) uniform Tight { float tight[2]; }; // error[unavailable]: 'std430'
layout(binding = 2, std140) uniform Loose { float loose[2]; };

void main() {}
