// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 16$
// contains: OpMemberDecorate %Data 1 RowMajor$
// contains: OpMemberDecorate %Data 1 MatrixStride 16$
// contains: OpMemberDecorate %Data 2 Offset 48$
// contains: OpMemberDecorate %Data 3 Offset 144$
// contains: %_arr__arr_float_uint_3_uint_2 ArrayStride 48$
// contains: %_runtimearr_float ArrayStride 16$
#version 450

layout(std140, row_major) buffer;

layout(binding = 0) buffer Data {
    float first;
    mat2 turn;
    float grid[2][3];
    float rest[];
} data;

void main() {
    float used = data.first;
}
