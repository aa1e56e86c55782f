// options: --spirv-version 1.4
// contains: OpFunction %float DontInline
// contains: DependencyLength\|MinIterations\|PartialCount 70000 2 4$
#version 450
#extension GL_EXT_control_flow_attributes2 : require
#extension GL_EXT_function_control_attributes : require

layout(location = 0) in float x;
layout(location = 0) out float sum;

[[noinline]] float twice(float y);

float twice(float y) {
    return y + y;
}

void main() {
    sum = 0.0;
    [[partial_count(4), min_iterations(2), dependency_length(70000)]]
    for (int i = 0; i < 8; i++)
        sum += twice(x);
}
