// capabilities: Shader DrawParameters
// contains: OpExtension "SPV_KHR_shader_draw_parameters"
// contains: OpDecorate %gl_BaseVertexARB BuiltIn BaseVertex$
// contains: OpDecorate %gl_BaseInstanceARB BuiltIn BaseInstance$
// contains: OpDecorate %gl_DrawIDARB BuiltIn DrawIndex$
#version 450
#extension GL_ARB_shader_draw_parameters : require

void main() {
    int base_vertex = gl_BaseVertexARB;
    int base_instance = gl_BaseInstanceARB;
    int draw_id = gl_DrawIDARB;
}
