#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint64_t total; float list[]; };

void main() {
    int8_t i8; int16_t i16 = i8; float16_t f16 = i16; int64_t i64 = 1; double f64 = i64;

    i16 = 1; // error[type-mismatch]: must be 'int16_t', not 'int'
    f16 = 1.0; // error[type-mismatch]: 'float16_t(1.0)'
    float f32 = i64; // error[type-mismatch]
    65535us;
    65536us; // error[invalid-literal]: too large
    18446744073709551616ul; // error[invalid-literal]: too large
    list[i16];
    list[i64]; // error[unavailable]: GL_EXT_shader_64bit_indexing
    atomicAdd(total, 1ul); // error[unavailable]: GL_EXT_shader_atomic_int64

    subgroupClusteredAdd(1.0, 4);
    subgroupClusteredAdd(f16, 4); // error[unavailable]: subgroup_extended_types_float16
    subgroupClusteredAdd(1.0, 3); // error[invalid-argument]: a constant power of two
    subgroupClusteredAdd(1.0, gl_SubgroupSize); // error[invalid-argument]
}
