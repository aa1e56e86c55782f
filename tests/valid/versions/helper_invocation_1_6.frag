// options: --spirv-version 1.6
// contains: OpDecorate %gl_HelperInvocation Volatile
#version 450

void main() {
    bool is_helper = gl_HelperInvocation;
}
