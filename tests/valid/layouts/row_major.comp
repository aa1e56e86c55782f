// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 8$
// contains: OpMemberDecorate %Data 1 RowMajor$
// contains: OpMemberDecorate %Data 1 MatrixStride 8$
// contains: OpMemberDecorate %Data 2 Offset 32$
// contains: OpMemberDecorate %Data 2 RowMajor$
// contains: OpMemberDecorate %Data 2 MatrixStride 16$
// contains: OpMemberDecorate %Data 3 Offset 64$
// contains: OpMemberDecorate %Data 3 ColMajor$
// contains: OpMemberDecorate %Data 3 MatrixStride 8$
// contains: OpMemberDecorate %Data 4 Offset 88$
// contains: OpMemberDecorate %Data 4 RowMajor$
// contains: OpMemberDecorate %Data 4 MatrixStride 8$
// contains: OpMemberDecorate %Data 5 Offset 160$
// contains: OpDecorate %_arr_mat2v4float_uint_2 ArrayStride 32$
// contains: OpMemberDecorate %Frame 0 RowMajor
// contains: OpMemberDecorate %Frame 0 MatrixStride 16$
#version 450

struct Frame {
    mat4x2 axes;
};

layout(binding = 0, row_major) buffer Data {
    float first;
    mat2x3 tall;
    mat3x2 wide;
    layout(column_major) mat3x2 columns;
    mat2x4 list[2];
    Frame frame;
} data;

void main() {
    float used = data.first;
}
