// All that flows into a precise variable is exact, and nothing else.
// contains: OpDecorate (%\d+) NoContraction\n(.*\n)*\1 = OpFMul %float %a %b$
// contains: OpDecorate (%\d+) NoContraction\n(.*\n)*\1 = OpFAdd %float %\w+ %c$
// contains: OpDecorate (%\d+) NoContraction\n(.*\n)*\1 = OpFSub %float %c %a$
// lacks: OpDecorate (%\d+) NoContraction\n(.*\n)*\1 = OpFMul %float %b %c$
#version 450

layout(location = 0) precise out float exact;
layout(location = 1) out float loose;

void test(const float a, const float b, const float c) {
    float product = a * b;
    exact = product + c;
    loose = b * c;
    precise float local = c - a;
}

void main() {
    test(1, 2, 3);
}
