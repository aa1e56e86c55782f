// contains: OpMemberDecorate %Data 0 Offset 4$
// contains: OpMemberDecorate %Data 1 Offset 32$
// contains: OpMemberDecorate %Data 2 Offset 44$
// contains: OpMemberDecorate %Data 3 Offset 64$
// contains: OpMemberDecorate %Data 4 Offset 96$
// contains: OpMemberDecorate %Data 5 Offset 112$
#version 450

layout(binding = 0, std140) uniform Data {
    layout(offset = 4) float first;
    layout(offset = 32) vec3 placed;
    float follower;
    layout(align = 64) float aligned;
    layout(offset = 72, align = 32) vec2 both;
    layout(align = 4) vec4 natural;
} data;

void main() {
    float used = data.first;
}
