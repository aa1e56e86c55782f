#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_scalar_block_layout : require
#include "expect.glsl"

layout(buffer_reference, std430, buffer_reference_align = 8) buffer Pair { uint first, second; };
layout(buffer_reference, std430, buffer_reference_align = 8) buffer Link { Pair target; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Packed {
    uint first;
    uvec3 triples[2];
    bool is_last;
};
layout(push_constant) uniform Address { Pair start; };

void run_checks() {
    EXPECT(start.second == 1);
    EXPECT((start + hide(2)).first == 4);
    EXPECT(start[hide(3)].second == 7);
    EXPECT(Pair(uint64_t(start) + hide(40)).first == 10);
    Link link = Link(start + 8);
    link.target = start + 1;
    link.target.second += 10;
    EXPECT(start[1].second == 13);

    Packed tight = Packed(start + 10);
    uvec3 triples[2] = tight.triples;
    tight.triples[hide(0)] = triples[1];
    EXPECT(start[11].first == 25 && start[12].first == 24 && tight.is_last);
}
