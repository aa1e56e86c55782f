// capabilities: Shader StencilExportEXT
// contains: OpExecutionMode %main StencilRefReplacingEXT$
// contains: OpDecorate %gl_FragStencilRefARB BuiltIn FragStencilRefEXT$
#version 450
#extension GL_ARB_shader_stencil_export : require

void main() {
    gl_FragStencilRefARB = 1;
}
