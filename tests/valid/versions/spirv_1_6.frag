// OpKill is deprecated.
// options: --spirv-version 1.6
// contains: OpTerminateInvocation|OpDemoteToHelperInvocation
// lacks: OpKill|OpExtension
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;

void main() {
    if (target.values[0] < 0)
        discard;
}
