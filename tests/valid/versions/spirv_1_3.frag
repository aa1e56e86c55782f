// Buffers have a storage class, and the entry point lists only inputs and outputs.
// options: --spirv-version 1.3
// contains: %target = OpVariable %\w+ StorageBuffer$
// contains: "main" %color$
// lacks: BufferBlock|OpExtension
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(target.values[0]);
}
