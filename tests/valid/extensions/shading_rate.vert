// capabilities: Shader FragmentShadingRateKHR
// contains: OpStore %gl_PrimitiveShadingRateEXT %int_9$
// contains: OpDecorate %gl_PrimitiveShadingRateEXT BuiltIn PrimitiveShadingRateKHR$
#version 450
#extension GL_EXT_fragment_shading_rate : require

const int SMALL = gl_ShadingRateFlag2VerticalPixelsEXT;
const int LARGE = gl_ShadingRateFlag4HorizontalPixelsEXT;

void main() {
    gl_PrimitiveShadingRateEXT = SMALL | LARGE;
}
