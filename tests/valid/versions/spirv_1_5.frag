// Discarding is still OpKill.
// options: --spirv-version 1.5
// contains: OpKill
// lacks: OpTerminateInvocation
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;

void main() {
    if (target.values[0] < 0)
        discard;
}
