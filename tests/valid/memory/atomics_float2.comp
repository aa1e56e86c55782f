// capabilities: Shader Float16 AtomicFloat16AddEXT AtomicFloat16MinMaxEXT AtomicFloat32MinMaxEXT
// contains: OpExtension "SPV_EXT_shader_atomic_float16_add"
// contains: OpExtension "SPV_EXT_shader_atomic_float_min_max"
// contains: OpAtomicFAddEXT %half
// contains: OpAtomicFMinEXT %half
// contains: OpAtomicFMaxEXT %float
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_atomic_float2 : require

shared float16_t narrow;
shared float most;

void main() {
    atomicAdd(narrow, 1.0hf);
    atomicMin(narrow, 2.0hf);
    atomicMax(most, 3.0);
}
