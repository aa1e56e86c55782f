#version 450
#extension GL_EXT_control_flow_attributes : enable
#define HALVE(x) ((x) >> 1)

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint LIMIT = 10u;
layout(binding = 0) buffer Data { uint steps[]; };
const float WEIGHTS[] = {0.1, 2e20};

uint collatz(uint n, out bool ended) {
    uint count = 0u;
    [[dont_unroll]] for (; n != 1u && count < LIMIT * 2u; count++)
        n = n % 2u == 0u ? HALVE(n) : 3u * n + 1u;
    ended = n == 1u;
    return count;
}

void main() {
    bool ended;
    uint count = collatz(gl_GlobalInvocationID.x, ended);
    switch (count) {
    case 0u:
    default:
        steps[count] = uint(WEIGHTS[int(ended)]);
    }
}
