// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 4$
// contains: OpMemberDecorate %Data 2 Offset 12$
// contains: OpMemberDecorate %Data 3 Offset 24$
// contains: OpMemberDecorate %Data 4 Offset 28$
// contains: OpMemberDecorate %Data 5 Offset 40$
// contains: OpMemberDecorate %Data 5 ColMajor$
// contains: OpMemberDecorate %Data 5 MatrixStride 8$
// contains: OpMemberDecorate %Data 6 Offset 56$
// contains: OpMemberDecorate %Data 6 MatrixStride 12$
// contains: OpMemberDecorate %Data 7 Offset 92$
// contains: OpMemberDecorate %Data 8 Offset 104$
// contains: OpMemberDecorate %Data 9 Offset 108$
// contains: OpMemberDecorate %Data 10 Offset 132$
// contains: OpMemberDecorate %Data 11 Offset 160$
// contains: OpDecorate %_arr_float_uint_3 ArrayStride 4$
// contains: OpDecorate %_arr_Pair_uint_2 ArrayStride 12$
// contains: OpDecorate %_arr_v3float_uint_2 ArrayStride 12$
// contains: OpMemberDecorate %Pair 1 Offset 8$
#version 450
#extension GL_EXT_scalar_block_layout : require

struct Pair {
    vec2 a;
    float b;
};

layout(binding = 0, scalar) buffer Data {
    float first;
    vec2 two;
    vec3 three;
    float filler;
    float floats[3];
    mat2 small;
    mat3 large;
    Pair pair;
    bool flag;
    Pair pairs[2];
    vec3 triples[2];
    dvec3 wide;
} data;

void main() {
    float used = data.first;
}
