// capabilities: Shader
// contains: OpDPdx %v2float %p\nOpStore %across %
// contains: OpDPdy %v2float %p\nOpStore %down %
// contains: OpFwidth %v2float %p\nOpStore %width %
#version 450

void test(const vec2 p) {
    vec2 across = dFdx(p);
    vec2 down = dFdy(p);
    vec2 width = fwidth(p);
}

void main() {
    test(gl_FragCoord.xy);
}
