// contains: OpExecutionMode %main LocalSize 4 1 1$
// contains: OpTypeArray %_arr_uint_uint_3 %uint_2$
// contains: OpAtomicIAdd
// contains: OpImageQuerySize %v2int
// contains: OpImageWrite
#version 330
#extension GL_ARB_arrays_of_arrays : require
#extension GL_ARB_compute_shader : require
#extension GL_ARB_shader_image_load_store : require
#extension GL_ARB_shader_image_size : require
#extension GL_ARB_shader_storage_buffer_object : require
#extension GL_ARB_shading_language_420pack : require

layout(local_size_x = 4) in;
layout(binding = 0, std430) buffer Counts {
    uint counts[2][3];
};
layout(binding = 1, r32i) uniform iimage2D picture;

void main() {
    ivec2 at = {1, 2};
    atomicAdd(counts[1][2], gl_LocalInvocationIndex);
    imageStore(picture, at, imageSize(picture).xyxy);
    memoryBarrierImage();
}
