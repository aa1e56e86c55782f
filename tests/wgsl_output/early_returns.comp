#version 450
// Invocations that return before barriers, and have no effect after that.
// workgroups: 2x1x1

layout(local_size_x = 4) in;
layout(binding = 0, std430) buffer Report {
    uint zero;
    uint check_count;
    uint failure_count;
    uint failed_lines[4];
};
layout(binding = 1, std430) buffer Data { uint visits; };

#define EXPECT(condition) if (check_count++, !(condition)) failed_lines[failure_count++] = __LINE__

shared uint total;

uint add_up(uint value) {
    atomicAdd(total, value);
    barrier();
    uint sum = total;
    barrier();
    return sum;
}

void main() {
    uint own = gl_GlobalInvocationID.x;
    if (gl_LocalInvocationIndex == 0)
        total = 0;
    barrier();
    if (own >= 3)
        return;
    // Neither loop would end for an invocation that has returned.
    for (uint i = own; i != 3; i += uint(i < 3))
        atomicAdd(visits, 1);
    uint sum = 0;
    for (uint i = 0; i < 2; i += 1 - gl_WorkGroupID.x)
        sum = add_up(own + 1);
    if (own == 1)
        return;
    uint last = add_up(100);
    memoryBarrierBuffer();
    barrier();
    if (own == 0) {
        EXPECT(sum == 12 && last == 212 && visits == 6);
    }
}
