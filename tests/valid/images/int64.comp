// capabilities: Shader Int64 Int64Atomics Int64ImageEXT
// contains: OpExtension "SPV_EXT_shader_image_int64"
// contains: OpTypeImage %ulong 2D 0 0 0 2 R64ui
// contains: OpTypeImage %long 3D 0 0 0 2 R64i
// contains: OpAtomicUMax %ulong
// contains: OpImageRead %v4long
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_image_int64 : require

layout(binding = 0, r64ui) uniform u64image2D visibility;
layout(binding = 1, r64i) uniform i64image3D volume;

void main() {
    imageAtomicMax(visibility, ivec2(0), 1ul);
    imageStore(volume, ivec3(0), imageLoad(volume, ivec3(1)));
}
