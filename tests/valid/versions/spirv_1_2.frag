// Buffers have no storage class of their own yet.
// options: --spirv-version 1.2
// contains: OpDecorate %Target BufferBlock
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(target.values[0]);
}
