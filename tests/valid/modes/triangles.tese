// contains: OpExecutionMode %main Triangles$
// contains: OpExecutionMode %main SpacingEqual$
// contains: OpExecutionMode %main VertexOrderCcw$
// lacks: PointMode
#version 450

layout(triangles) in;

void main() {}
