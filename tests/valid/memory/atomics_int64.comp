// capabilities: Shader Int64 Int64Atomics
// contains: OpAtomicSMin %long %total .* %long_n1$
// contains: OpAtomicCompareExchange %long .* %long_2 %long_1$
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_shader_atomic_int64 : require

shared int64_t total;

void main() {
    atomicMin(total, -1l);
    atomicCompSwap(total, 1l, 2l);
}
