// contains: OpExecutionMode %main InputTrianglesAdjacency$
// contains: OpExecutionMode %main OutputLineStrip$
// contains: OpExecutionMode %main Invocations 1$
// contains: OpStore %count %int_6$
#version 450

layout(triangles_adjacency) in;
layout(line_strip, max_vertices = 2) out;

void main() {
    int count = gl_in.length();
}
