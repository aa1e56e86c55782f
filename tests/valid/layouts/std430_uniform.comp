// contains: OpMemberDecorate %Data 0 Offset 0$
// contains: OpMemberDecorate %Data 1 Offset 4$
// contains: OpMemberDecorate %Data 2 Offset 16$
#version 450
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, std430) uniform Data {
    float first;
    float weights[2];
    vec3 after;
} data;

void main() {
    float used = data.first;
}
