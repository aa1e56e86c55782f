#version 450
#include "expect.glsl"

layout(local_size_x = 4, local_size_y = 2) in;
layout(binding = 1, std430) coherent buffer Data { uint total; int signed_word; uint word; };

shared uint squares[gl_WorkGroupSize.x * gl_WorkGroupSize.y];
shared uint arrivals;

void atomics() {
    EXPECT(atomicMin(signed_word, hide(-3)) == 1 && signed_word == -3);
    EXPECT(atomicMax(signed_word, hide(2)) == -3 && signed_word == 2);
    EXPECT(atomicMax(word, hide(0xF000000Fu)) == 2 && word == 0xF000000Fu);
    EXPECT(atomicMin(word, hide(12u)) == 0xF000000Fu);
    EXPECT(atomicAnd(word, 6u) == 12 && atomicOr(word, 5u) == 4 && atomicXor(word, 3u) == 5);
    EXPECT(atomicExchange(word, 9u) == 6);
    EXPECT(atomicCompSwap(word, 1u, 20u) == 9 && word == 9);
    EXPECT(atomicCompSwap(word, 9u, 20u) == 9 && word == 20);
}

void run_checks() {
    uint index = gl_LocalInvocationIndex;
    if (index == 0)
        arrivals = 0;
    barrier();
    squares[gl_LocalInvocationID.y * 4 + gl_LocalInvocationID.x] = index * index;
    atomicOr(arrivals, 1u << index);
    atomicAdd(total, index);
    memoryBarrier();
    barrier();
    if (index != 6)
        return;

    EXPECT(gl_GlobalInvocationID == uvec3(2, 1, 0) && gl_NumWorkGroups == uvec3(1));
    EXPECT(squares == uint[](0, 1, 4, 9, 16, 25, 36, 49));
    EXPECT(arrivals == 0xFF && total == 28);
    atomics();
}
