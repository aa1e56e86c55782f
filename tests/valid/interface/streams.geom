// capabilities: Shader Geometry GeometryStreams
// contains: OpDecorate %second Stream 1$
// contains: OpDecorate %third Stream 2$
// contains: OpEmitStreamVertex %int_1$
// contains: OpEndStreamPrimitive %int_2$
#version 450

layout(points) in;
layout(points, max_vertices = 2) out;
layout(location = 0, stream = 1) out float second;
layout(stream = 2) out;
layout(location = 1) out float third;

void main() {
    second = 1;
    third = 2;
    EmitStreamVertex(1);
    EndStreamPrimitive(2);
}
