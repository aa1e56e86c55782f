// validator: 2024.1
// contains: OpCapability AtomicFloat16VectorNV
// contains: OpAtomicFAddEXT %v2half
// contains: OpAtomicFMaxEXT %v4half
// contains: OpImageTexelPointer %_ptr_Image_v4half
// contains: OpAtomicUMin %ulong
#version 450
#extension GL_NV_gpu_shader5 : require
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_NV_shader_atomic_int64 : require

layout(binding = 0) buffer Totals {
    f16vec2 pair;
    uint64_t least;
};
layout(binding = 1, rgba16f) uniform image2D peaks;

void main() {
    f16vec2 before = atomicAdd(pair, f16vec2(1));
    imageAtomicMax(peaks, ivec2(1), before.xyxy);
    atomicMin(least, packUint2x32(uvec2(packFloat2x16(before))));
}
