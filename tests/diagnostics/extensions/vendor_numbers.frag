#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_NV_explicit_typecast : require
#extension GL_ARB_gpu_shader_int64 : require

layout(binding = 0) uniform f16sampler2DShadow shadow;
layout(binding = 1, rg16f) uniform image2D pairs;
layout(binding = 2, r32f) uniform f16image2D halves;
layout(binding = 3, r32i) uniform f16image2D integers; // error[invalid-layout]: does not suit
layout(binding = 4) buffer Data {
    f16vec4 total;
    float samples[];
};
struct Light { float power; };

void main() {
    float16_t lit = texture(shadow, f16vec2(0), 0.5) + textureProj(shadow, vec4(1));
    int texel = imageLoad(halves, ivec2(0)); // error[type-mismatch]: not 'f16vec4'
    imageAtomicAdd(halves, ivec2(0), lit); // error[invalid-argument]: 'f16image2D' has no atomics
    imageAtomicAdd(pairs, ivec2(0), total); // error[invalid-argument]: needs the format 'rgba16f'
    atomicAdd(total.xy, f16vec2(1)); // error[invalid-argument]: swizzle
    (Light)1.0; // error[invalid-constructor]: nothing can be cast to 'Light'
    (vec4)vec2(1); // error[invalid-constructor]: needs 4 components
    (lit)1.0; // error[syntax]: expected an operator
    samples[1l]; // error[unavailable]: GL_EXT_shader_64bit_indexing
    samples.length64(); // error[unavailable]: GL_EXT_shader_64bit_indexing
}
