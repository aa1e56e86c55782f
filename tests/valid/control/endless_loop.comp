// contains: OpLoopMerge
// contains: OpAtomicIAdd
#version 450

shared uint n;

uint spin() {
    for (;;)
        atomicAdd(n, 1);
    return 0;
}

void main() {
    n = spin();
}
