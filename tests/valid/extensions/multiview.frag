// capabilities: Shader MultiView
// contains: OpExtension "SPV_KHR_multiview"
// contains: OpDecorate %gl_ViewIndex Flat
// contains: OpDecorate %gl_ViewIndex BuiltIn ViewIndex$
#version 450
#extension GL_EXT_multiview : require

void main() {
    int view_index = gl_ViewIndex;
}
