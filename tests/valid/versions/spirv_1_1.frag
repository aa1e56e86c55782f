// Loops can say how their iterations depend on each other.
// options: --spirv-version 1.1
// contains: OpLoopMerge .* DependencyLength 4$
#version 450
#extension GL_EXT_control_flow_attributes : require

layout(binding = 0) buffer Target {
    float values[16];
} target;

void main() {
    [[dependency_length(4)]] for (int i = 0; i < 16; i++)
        target.values[i] = 1;
}
