#version 450
// Barriers that the workgroup comes to together, in ways that WGSL can't see by itself.
#include <expect.glsl>

layout(local_size_x = 4) in;

shared uint slots[4];
shared uint rounds;

uint neighbour(uint value) {
    slots[gl_LocalInvocationIndex] = value;
    memoryBarrierShared();
    barrier();
    value = slots[(gl_LocalInvocationIndex + 1) % 4];
    barrier();
    return value;
}

uint in_first_group(uint value) {
    if (gl_WorkGroupID.x != 0)
        return 0;
    return neighbour(value);
}

void run_checks() {
    uint own = gl_LocalInvocationIndex;
    uint passed = own;
    for (uint i = own; i < own + 3; i++)
        passed = neighbour(passed);

    if (own == 1) {
        rounds = 2;
        memoryBarrierShared(); // for which nothing may wait
    }
    barrier();
    uint twice = own;
    uint left = rounds;
    do {
        twice = neighbour(twice);
    } while (--left > 0);
    uint once = own;
    if (rounds == 2)
        once = neighbour(once);
    uint called = in_first_group(own);

    if (own != 0)
        return;
    EXPECT(passed == 3 && twice == 2 && once == 1 && called == 1);
}
