// capabilities: Shader FragmentDensityEXT
// contains: OpDecorate %gl_FragSizeEXT BuiltIn FragSizeEXT$
// contains: OpDecorate %gl_FragInvocationCountEXT BuiltIn FragInvocationCountEXT$
#version 450
#extension GL_EXT_fragment_invocation_density : require

void main() {
    ivec2 frag_size = gl_FragSizeEXT;
    int frag_invocation_count = gl_FragInvocationCountEXT;
}
