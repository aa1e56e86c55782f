// contains: OpMemberDecorate %gl_PerVertex 0 Invariant
// contains: OpDecorate %tint Invariant
// lacks: OpDecorate %position Invariant
#version 450
#pragma STDGL invariant(all)

layout(location = 0) in vec4 position;
layout(location = 0) out vec4 tint;

void main() {
    gl_Position = tint = position;
}
