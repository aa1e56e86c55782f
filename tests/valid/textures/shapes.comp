// Each type has its dimensions and flags, and a size of as many components.
// contains: OpTypeImage %float 1D 0 0 0 1 Unknown$
// contains: OpTypeImage %float 2D 0 0 0 1 Unknown$
// contains: OpTypeImage %float 3D 0 0 0 1 Unknown$
// contains: OpTypeImage %float Cube 0 0 0 1 Unknown$
// contains: OpTypeImage %float 1D 0 1 0 1 Unknown$
// contains: OpTypeImage %float 2D 0 1 0 1 Unknown$
// contains: OpTypeImage %float Cube 0 1 0 1 Unknown$
// contains: OpTypeImage %float 2D 0 0 1 1 Unknown$
// contains: OpTypeImage %float 2D 0 1 1 1 Unknown$
// contains: OpTypeImage %float Buffer 0 0 0 1 Unknown$
// contains: OpImageQuerySizeLod %int %\w+ %int_0\nOpStore %size_1d %
// contains: OpImageQuerySizeLod %v2int %\w+ %int_0\nOpStore %size_2d %
// contains: OpImageQuerySizeLod %v3int %\w+ %int_0\nOpStore %size_3d %
// contains: OpImageQuerySizeLod %v2int %\w+ %int_0\nOpStore %size_cube %
// contains: OpImageQuerySizeLod %v2int %\w+ %int_0\nOpStore %size_1d_array %
// contains: OpImageQuerySizeLod %v3int %\w+ %int_0\nOpStore %size_2d_array %
// contains: OpImageQuerySizeLod %v3int %\w+ %int_0\nOpStore %size_cube_array %
// contains: OpImageQuerySize %v2int %\w+\nOpStore %size_2dms %
// contains: OpImageQuerySize %v3int %\w+\nOpStore %size_2dms_array %
// contains: OpImageQuerySize %int %\w+\nOpStore %size_buffer %
#version 450

layout(binding = 0) uniform sampler1D of_1d;
layout(binding = 1) uniform sampler2D of_2d;
layout(binding = 2) uniform sampler3D of_3d;
layout(binding = 3) uniform samplerCube of_cube;
layout(binding = 4) uniform sampler1DArray of_1d_array;
layout(binding = 5) uniform sampler2DArray of_2d_array;
layout(binding = 6) uniform samplerCubeArray of_cube_array;
layout(binding = 7) uniform sampler2DMS of_2dms;
layout(binding = 8) uniform sampler2DMSArray of_2dms_array;
layout(binding = 9) uniform samplerBuffer of_buffer;

void main() {
    int size_1d = textureSize(of_1d, 0);
    ivec2 size_2d = textureSize(of_2d, 0);
    ivec3 size_3d = textureSize(of_3d, 0);
    ivec2 size_cube = textureSize(of_cube, 0);
    ivec2 size_1d_array = textureSize(of_1d_array, 0);
    ivec3 size_2d_array = textureSize(of_2d_array, 0);
    ivec3 size_cube_array = textureSize(of_cube_array, 0);
    ivec2 size_2dms = textureSize(of_2dms);
    ivec3 size_2dms_array = textureSize(of_2dms_array);
    int size_buffer = textureSize(of_buffer);
}
