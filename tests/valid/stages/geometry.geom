// capabilities: Shader Geometry GeometryPointSize MultiViewport
// contains: OpEntryPoint Geometry\w* %main "main"
// contains: OpExecutionMode %main Triangles$
// contains: OpExecutionMode %main Invocations 6$
// contains: OpExecutionMode %main OutputTriangleStrip$
// contains: OpExecutionMode %main OutputVertices 3$
// contains: OpEmitVertex\nOpEndPrimitive
// contains: OpDecorate %gl_PrimitiveIDIn BuiltIn PrimitiveId$
// contains: OpDecorate %gl_InvocationID BuiltIn InvocationId$
// contains: OpDecorate %gl_PrimitiveID BuiltIn PrimitiveId$
// contains: OpDecorate %gl_Layer BuiltIn Layer$
// contains: OpDecorate %gl_ViewportIndex BuiltIn ViewportIndex$
#version 450

layout(triangles, invocations = 6) in;
layout(triangle_strip, max_vertices = 3) out;

void main() {
    int primitive_idin = gl_PrimitiveIDIn;
    int invocation_id = gl_InvocationID;
    gl_PrimitiveID = 1;
    gl_Layer = 2;
    gl_ViewportIndex = 3;
    gl_PointSize = gl_in[2].gl_PointSize;
    EmitVertex();
    EndPrimitive();
}
