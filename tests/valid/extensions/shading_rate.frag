// capabilities: Shader FragmentShadingRateKHR
// contains: OpDecorate %gl_ShadingRateEXT BuiltIn ShadingRateKHR$
#version 450
#extension GL_EXT_fragment_shading_rate : require

void main() {
    int shading_rate = gl_ShadingRateEXT;
}
