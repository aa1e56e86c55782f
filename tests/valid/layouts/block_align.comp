// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 32$
// contains: OpMemberDecorate %Data 2 Offset 36$
// contains: OpMemberDecorate %Data 3 Offset 64$
#version 450

layout(binding = 0, std430, align = 32) buffer Data {
    float first;
    float second;
    layout(align = 4) float packed_tight;
    vec2 last;
} data;

void main() {
    float used = data.first;
}
