// contains: OpTypeArray %float %COUNT$
// contains: %TWICE = OpSpecConstantOp %int IMul %COUNT %int_2$
// contains: OpTypeArray %v2float %TWICE$
// contains: OpMemberDecorate %Data 1 Offset 4$
// contains: OpStore %\w+ %TWICE$
#version 450

layout(constant_id = 0) const int COUNT = 4;
const int TWICE = COUNT * 2;

layout(binding = 0) buffer Data {
    int size;
    float weights[COUNT];
};
shared vec2 points[TWICE];

void main() {
    points[1].x = weights[2];
    size = points.length();
}
