// Push constants follow std430.
// contains: OpMemberDecorate %Data 0 Offset 16$
// contains: OpMemberDecorate %Data 1 Offset 20$
// contains: OpMemberDecorate %Data 2 Offset 32$
// contains: OpMemberDecorate %Data 2 MatrixStride 8$
// contains: ArrayStride 4$
// contains: OpVariable %\w+ PushConstant
// lacks: Binding|DescriptorSet
#version 450

layout(push_constant) uniform Data {
    layout(offset = 16) float first;
    float weights[3];
    mat2 turn;
} data;

void main() {
    float used = data.first;
}
