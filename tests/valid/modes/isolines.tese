// contains: OpExecutionMode %main Isolines$
// contains: OpExecutionMode %main SpacingFractionalEven$
// contains: OpExecutionMode %main PointMode$
#version 450

layout(isolines, fractional_even_spacing, point_mode) in;

void main() {}
