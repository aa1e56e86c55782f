// capabilities: Shader Tessellation TessellationPointSize
// contains: OpEntryPoint TessellationControl\w* %main "main"
// contains: OpExecutionMode %main OutputVertices 4$
// contains: OpDecorate %center Patch
// contains: OpDecorate %gl_TessLevelOuter Patch
// contains: %gl_in = OpVariable %_ptr_Input__arr_\w+_uint_32\b
// contains: %gl_out = OpVariable %_ptr_Output__arr_\w+_uint_4\b
// contains: OpControlBarrier %uint_2 %uint_4 %uint_0$
// contains: OpDecorate %gl_InvocationID BuiltIn InvocationId$
// contains: OpDecorate %gl_PatchVerticesIn BuiltIn PatchVertices$
// contains: OpDecorate %gl_PrimitiveID BuiltIn PrimitiveId$
// contains: OpDecorate %gl_TessLevelOuter BuiltIn TessLevelOuter$
// contains: OpDecorate %gl_TessLevelInner BuiltIn TessLevelInner$
#version 450

layout(vertices = 4) out;
layout(location = 0) patch out vec3 center;

void main() {
    int invocation_id = gl_InvocationID;
    int patch_vertices_in = gl_PatchVerticesIn;
    int primitive_id = gl_PrimitiveID;
    gl_TessLevelOuter[3] = 1;
    gl_TessLevelInner[1] = 2;
    gl_out[gl_InvocationID].gl_PointSize = gl_in[0].gl_PointSize;
    barrier();
    center = vec3(0);
}
