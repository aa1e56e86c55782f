// The semantics are acquire-release (8) with buffers (64), shared memory (256) or images (2048).
// contains: OpControlBarrier %uint_2 %uint_2 %uint_264$
// contains: OpMemoryBarrier %uint_1 %uint_(2376|3400)$
// contains: OpMemoryBarrier %uint_1 %uint_72$
// contains: OpMemoryBarrier %uint_1 %uint_264$
// contains: OpMemoryBarrier %uint_1 %uint_2056$
// contains: OpMemoryBarrier %uint_2 %uint_(2376|3400)$
#version 450

void main() {
    barrier();
    memoryBarrier();
    memoryBarrierBuffer();
    memoryBarrierShared();
    memoryBarrierImage();
    groupMemoryBarrier();
}
