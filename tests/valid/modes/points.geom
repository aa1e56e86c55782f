// contains: OpExecutionMode %main InputPoints$
// contains: OpExecutionMode %main OutputPoints$
// contains: OpExecutionMode %main Invocations 1$
// contains: OpStore %count %int_1$
#version 450

layout(points) in;
layout(points, max_vertices = 2) out;

void main() {
    int count = gl_in.length();
}
