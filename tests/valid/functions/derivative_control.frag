// capabilities: Shader DerivativeControl
// contains: OpDPdxFine %float %p\nOpStore %fine_x %
// contains: OpDPdyFine %float %p\nOpStore %fine_y %
// contains: OpFwidthFine %float %p\nOpStore %fine_width %
// contains: OpDPdxCoarse %float %p\nOpStore %coarse_x %
// contains: OpDPdyCoarse %float %p\nOpStore %coarse_y %
// contains: OpFwidthCoarse %float %p\nOpStore %coarse_width %
#version 400
#extension GL_ARB_derivative_control : require

void test(const float p) {
    float fine_x = dFdxFine(p);
    float fine_y = dFdyFine(p);
    float fine_width = fwidthFine(p);
    float coarse_x = dFdxCoarse(p);
    float coarse_y = dFdyCoarse(p);
    float coarse_width = fwidthCoarse(p);
}

void main() {
    test(gl_FragCoord.x);
}
