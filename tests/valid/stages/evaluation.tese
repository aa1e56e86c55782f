// capabilities: Shader Tessellation
// contains: OpEntryPoint TessellationEvaluation\w* %main "main"
// contains: OpExecutionMode %main Quads$
// contains: OpExecutionMode %main SpacingFractionalOdd$
// contains: OpExecutionMode %main VertexOrderCw$
// contains: OpDecorate %gl_TessCoord BuiltIn TessCoord$
// contains: OpDecorate %gl_PatchVerticesIn BuiltIn PatchVertices$
// contains: OpDecorate %gl_PrimitiveID BuiltIn PrimitiveId$
// contains: OpDecorate %gl_TessLevelOuter BuiltIn TessLevelOuter$
// contains: OpDecorate %gl_TessLevelInner BuiltIn TessLevelInner$
#version 450

layout(quads, fractional_odd_spacing, cw) in;

void main() {
    vec3 tess_coord = gl_TessCoord;
    int patch_vertices_in = gl_PatchVerticesIn;
    int primitive_id = gl_PrimitiveID;
    float tess_level_outer = gl_TessLevelOuter[3];
    float tess_level_inner = gl_TessLevelInner[1];
    gl_Position = gl_in[2].gl_Position;
}
