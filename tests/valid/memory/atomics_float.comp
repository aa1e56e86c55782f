// capabilities: Shader Float64 AtomicFloat32AddEXT AtomicFloat64AddEXT
// contains: OpExtension "SPV_EXT_shader_atomic_float_add"
// contains: OpAtomicFAddEXT %double
// contains: OpAtomicExchange %double
// contains: OpAtomicFAddEXT %float
#version 450
#extension GL_EXT_shader_atomic_float : require

layout(binding = 0, r32f) uniform image2D sums;
shared double total;

void main() {
    atomicAdd(total, 1.0lf);
    atomicExchange(total, 2.0lf);
    imageAtomicAdd(sums, ivec2(0), 3.0);
}
