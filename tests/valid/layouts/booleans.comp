// A bool has no size, so memory holds a uint.
// contains: %Flags = OpTypeStruct %uint %v3uint %_arr_uint_uint_2$
// contains: OpINotEqual %v3bool
// contains: OpSelect %uint %\w+ %uint_1 %uint_0
#version 450

layout(binding = 0) buffer Flags {
    bool one;
    bvec3 three;
    bool list[2];
};

void main() {
    one = all(three);
    list = bool[](one, false);
}
