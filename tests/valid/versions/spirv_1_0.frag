// Buffers are uniforms of a special kind.
// options: --spirv-version 1.0
// contains: OpDecorate %Target BufferBlock
// contains: %target = OpVariable %\w+ Uniform$
// lacks: OpExtension
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;
layout(location = 0) out vec4 color;

void main() {
    color = vec4(target.values[0]);
}
