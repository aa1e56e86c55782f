// contains: OpCapability ShaderViewportIndexLayer
// contains: OpDecorate %gl_Layer BuiltIn Layer$
// contains: OpDecorate %gl_ViewportIndex BuiltIn ViewportIndex$
#version 450
#extension GL_ARB_shader_viewport_layer_array : require

void main() {
    gl_Layer = 1;
    gl_ViewportIndex = 2;
}
