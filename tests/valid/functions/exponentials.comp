// capabilities: Shader Float64
// contains: Pow %x %y\nOpStore %power %
// contains: Exp %x\nOpStore %natural %
// contains: Log %x\nOpStore %logarithm %
// contains: Exp2 %x\nOpStore %binary %
// contains: Log2 %x\nOpStore %bits %
// contains: %\w+ Sqrt %x\nOpStore %root %
// contains: %double %\w+ InverseSqrt %wide\nOpStore %inverse_root %
#version 450

void test(const vec2 x, const vec2 y, const double wide) {
    vec2 power = pow(x, y);
    vec2 natural = exp(x);
    vec2 logarithm = log(x);
    vec2 binary = exp2(x);
    vec2 bits = log2(x);
    vec2 root = sqrt(x);
    double inverse_root = inversesqrt(wide);
}

void main() {
    test(vec2(1), vec2(2), 3);
}
