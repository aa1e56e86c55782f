// capabilities: Shader DemoteToHelperInvocation
// contains: OpExtension "SPV_EXT_demote_to_helper_invocation"
// contains: OpDemoteToHelperInvocation
// contains: OpIsHelperInvocationEXT %bool\nOpStore %is_helper %
#version 450
#extension GL_EXT_demote_to_helper_invocation : require

void main() {
    demote;
    bool is_helper = helperInvocationEXT();
}
