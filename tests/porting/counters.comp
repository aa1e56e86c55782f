#version 460
layout(local_size_x = 1) in;
layout(binding = 0, offset = 8) uniform atomic_uint many[2][2];
layout(binding = 0, offset = 0) uniform atomic_uint one;
layout(binding = 0, std430) buffer Results { uint results[]; };
layout(location = 0) uniform uint seed = 4u;

uint bump(atomic_uint counter) { return atomicCounterIncrement(counter); }

void main() {
    results[0] = atomicCounterAdd(one, 10u);
    results[1] = atomicCounterDecrement(one);
    results[2] = atomicCounterSubtract(one, 2u);
    results[3] = atomicCounterCompSwap(one, 7u, 20u);
    results[4] = atomicCounterMax(one, 30u);
    memoryBarrierAtomicCounter();
    results[5] = atomicCounter(one);
    for (int i = 0; i < 3; i++)
        results[6] = bump(many[1][i & 1]) + seed;
}
