// An access is aligned as far as the reference's promise and the member's offset agree.
// capabilities: Shader PhysicalStorageBufferAddresses
// contains: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// contains: OpStore %\w+ %float_1 Aligned 16$
// contains: OpStore %\w+ %float_2 Aligned 64$
// contains: OpStore %\w+ %float_3 Aligned 4$
// contains: OpStore %\w+ %float_4 Aligned 32$
// contains: OpStore %\w+ %float_5 Aligned 4$
// contains: OpStore %\w+ %float_6 Aligned 4$
// contains: OpLoad %v2float %\w+ Aligned 8\nOpStore %pair %
#version 450
#extension GL_EXT_buffer_reference : require

layout(buffer_reference) buffer Usual {
    float value;
};
layout(buffer_reference, buffer_reference_align = 64) buffer Wide {
    float at_0;
    float at_4;
    vec2 at_8;
    layout(offset = 32) float at_32;
    float list[];
};
layout(push_constant) uniform Arguments {
    Usual usual;
    Wide wide;
    int index;
};

void main() {
    usual.value = 1;
    wide.at_0 = 2;
    wide.at_4 = 3;
    wide.at_32 = 4;
    wide.list[index] = 5;
    wide.at_8.y = 6;
    vec2 pair = wide.at_8;
}
