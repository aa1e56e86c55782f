// contains: OpExtension "SPV_KHR_terminate_invocation"
// contains: OpTerminateInvocation
#version 450
#extension GL_EXT_terminate_invocation : require

void main() {
    terminateInvocation;
}
