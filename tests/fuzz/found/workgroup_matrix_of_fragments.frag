#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
// spirv refuses: no workgroup to share a matrix in
void main() {
    coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseA> given;
    given += given;
}
// options: --stage=frag
