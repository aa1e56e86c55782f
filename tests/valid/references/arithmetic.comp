// A step is the block's size, rounded up to its alignment.
// contains: OpConstant %u?long 32$
// contains: OpConvertPtrToU %ulong
// contains: OpConvertUToPtr
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(buffer_reference, buffer_reference_align = 16) buffer Item {
    vec4 color;
    float weight;
};
layout(push_constant) uniform Arguments {
    uint64_t address;
    int index;
};

void main() {
    Item first = Item(address);
    Item later = first + index;
    later -= 1;
    first[index].weight = float(later - first);
}
