// Each type has its dimensions and flags, and a size of as many components.
// contains: OpTypeImage %float 1D 0 0 0 2 R32f$
// contains: OpTypeImage %float 2D 0 0 0 2 R32f$
// contains: OpTypeImage %float 3D 0 0 0 2 R32f$
// contains: OpTypeImage %float Cube 0 0 0 2 R32f$
// contains: OpTypeImage %float 1D 0 1 0 2 R32f$
// contains: OpTypeImage %float 2D 0 1 0 2 R32f$
// contains: OpTypeImage %float Cube 0 1 0 2 R32f$
// contains: OpTypeImage %float 2D 0 0 1 2 R32f$
// contains: OpTypeImage %float 2D 0 1 1 2 R32f$
// contains: OpTypeImage %float Buffer 0 0 0 2 R32f$
// contains: OpImageQuerySize %int %\w+\nOpStore %size_1d %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %size_2d %
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size_3d %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %size_cube %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %size_1d_array %
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size_2d_array %
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size_cube_array %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %size_2dms %
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size_2dms_array %
// contains: OpImageQuerySize %int %\w+\nOpStore %size_buffer %
#version 450

layout(binding = 0, r32f) uniform image1D of_1d;
layout(binding = 1, r32f) uniform image2D of_2d;
layout(binding = 2, r32f) uniform image3D of_3d;
layout(binding = 3, r32f) uniform imageCube of_cube;
layout(binding = 4, r32f) uniform image1DArray of_1d_array;
layout(binding = 5, r32f) uniform image2DArray of_2d_array;
layout(binding = 6, r32f) uniform imageCubeArray of_cube_array;
layout(binding = 7, r32f) uniform image2DMS of_2dms;
layout(binding = 8, r32f) uniform image2DMSArray of_2dms_array;
layout(binding = 9, r32f) uniform imageBuffer of_buffer;

void main() {
    int size_1d = imageSize(of_1d);
    ivec2 size_2d = imageSize(of_2d);
    ivec3 size_3d = imageSize(of_3d);
    ivec2 size_cube = imageSize(of_cube);
    ivec2 size_1d_array = imageSize(of_1d_array);
    ivec3 size_2d_array = imageSize(of_2d_array);
    ivec3 size_cube_array = imageSize(of_cube_array);
    ivec2 size_2dms = imageSize(of_2dms);
    ivec3 size_2dms_array = imageSize(of_2dms_array);
    int size_buffer = imageSize(of_buffer);
}
