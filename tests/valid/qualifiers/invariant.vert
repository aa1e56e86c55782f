// contains: OpMemberDecorate %gl_PerVertex 0 Invariant
// contains: OpDecorate %declared Invariant
// contains: OpDecorate %redeclared Invariant
// lacks: OpDecorate %free Invariant
#version 450

layout(location = 0) invariant out float declared;
layout(location = 1) out float redeclared;
layout(location = 2) out float free;
invariant gl_Position, redeclared;

void main() {
    gl_Position = vec4(1);
    declared = redeclared = free = 2;
}
