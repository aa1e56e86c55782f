// capabilities: Shader DrawParameters
// contains: OpEntryPoint Vertex\w* %main "main"
// contains: OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
// contains: OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
// contains: OpDecorate %gl_VertexIndex BuiltIn VertexIndex$
// contains: OpDecorate %gl_InstanceIndex BuiltIn InstanceIndex$
// contains: OpDecorate %gl_BaseVertex BuiltIn BaseVertex$
// contains: OpDecorate %gl_BaseInstance BuiltIn BaseInstance$
// contains: OpDecorate %gl_DrawID BuiltIn DrawIndex$
#version 460

void main() {
    int vertex_index = gl_VertexIndex;
    int instance_index = gl_InstanceIndex;
    int base_vertex = gl_BaseVertex;
    int base_instance = gl_BaseInstance;
    int draw_id = gl_DrawID;
    gl_Position = vec4(1);
    gl_PointSize = 2;
}
