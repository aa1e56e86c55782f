#version 450
layout(binding = 0, r32ui) uniform readonly uimage2D source;
layout(binding = 1, r32ui) uniform writeonly uimage2D sink;
layout(binding = 2, r32ui) uniform uimage2D counts;
layout(binding = 3, rgba8ui) uniform uimage2D colors;
layout(binding = 4) buffer Data { uint total; float sum; readonly uint fixed_total; };
layout(binding = 5) uniform Settings { uint limit; };
shared ivec2 tile;

void main() {
    ivec2 at = imageSize(sink);
    imageStore(sink, at, imageLoad(source, at));
    imageLoad(sink, at); // error[not-readable]: 'writeonly'
    imageStore(source, at, uvec4(0)); // error[not-writable]: 'readonly'
    imageStore(sink, at, vec4(0)); // error[no-overload]: 'imageStore(uimage2D, ivec2, uvec4)'
    imageLoad(source, gl_GlobalInvocationID.xy); // error[no-overload]: (uimage2D, ivec2)

    imageAtomicAdd(counts, at, 1u);
    imageAtomicAdd(colors, at, 1u); // error[invalid-argument]: needs the format
    imageAtomicAdd(source, at, 1u); // error[not-writable]: 'readonly'
    imageAtomicAdd(sink, at, 1u); // error[not-readable]: 'writeonly'

    uint local;
    atomicAdd(total, 1); atomicMax(tile.y, 1);
    atomicAdd(local, 1u); // error[invalid-argument]: only on 'buffer' and 'shared'
    atomicAdd(limit, 1u); // error[invalid-argument]: only on 'buffer' and 'shared'
    atomicAdd(fixed_total, 1u); // error[not-writable]: 'readonly'
    atomicAdd(sum, 1.0); // error[unavailable]: GL_EXT_shader_atomic_float
}
