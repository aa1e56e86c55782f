// validator: 2026.2
// contains: OpAbortKHR
// contains: OpMemberDecorate %\w+ 1 Offset 8$
// contains: OpMemberDecorate %\w+ 2 Offset 20$
#version 450
#extension GL_EXT_abort : require

void main() {
    if (gl_GlobalInvocationID.x > 7u)
        abortEXT("%v3u", gl_GlobalInvocationID, gl_LocalInvocationIndex == 0u);
    abortEXT();
}
