// contains: OpDecorate %\w+ BuiltIn WorkgroupSize
// contains: OpDecorate (%\w+) SpecId 7\n(.*\n)*\1 = OpSpecConstant %uint 64$
// contains: OpDecorate (%\w+) SpecId 8\n(.*\n)*\1 = OpSpecConstant %uint 1$
// contains: OpSpecConstantComposite %v3uint %\w+ %uint_2 %
#version 450

layout(local_size_x = 64, local_size_x_id = 7, local_size_y = 2, local_size_z_id = 8) in;

shared float row[gl_WorkGroupSize.x];

void main() {
    row[gl_LocalInvocationID.x] = 0;
}
