// The WorkgroupSize built-in is deprecated.
// options: --spirv-version 1.6
// contains: OpExecutionModeId %main LocalSizeId %\w+ %uint_1 %uint_1$
// lacks: BuiltIn WorkgroupSize
#version 450

layout(local_size_x_id = 0) in;

void main() {}
