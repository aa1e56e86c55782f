// The entry point lists every variable, and one instruction copies between layouts.
// options: --spirv-version 1.4
// contains: OpEntryPoint .* %target\b
// contains: OpCopyLogical
#version 450

layout(binding = 0) buffer Target {
    float values[16];
} target;

void main() {
    float copy[16] = target.values;
}
