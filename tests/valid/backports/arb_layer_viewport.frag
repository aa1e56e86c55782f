// contains: BuiltIn Layer
// contains: BuiltIn ViewportIndex
#version 330
#extension GL_ARB_fragment_layer_viewport : require

void main() {
    int sum = gl_Layer + gl_ViewportIndex;
}
