// contains: OpConvertFToS %int %x\nOpStore %truncated %
// contains: OpConvertFToU %uint %x\nOpStore %truncated_u %
// contains: OpConvertSToF %float %i\nOpStore %from_signed %
// contains: OpConvertUToF %double %u\nOpStore %from_unsigned %
// contains: OpBitcast %uint %i\nOpStore %same_bits %
// contains: OpFConvert %double %x\nOpStore %widened %
// contains: OpFUnordNotEqual %bool %x %float_0\nOpStore %is_nonzero %
// contains: OpINotEqual %bool %u %uint_0\nOpStore %is_set %
// contains: OpSelect %float %p %float_1 %float_0\nOpStore %flag %
// contains: OpFConvert %v2double
#version 450

void test(const float x, const int i, const uint u, const bool p, const mat2 m) {
    int truncated = int(x);
    uint truncated_u = uint(x);
    float from_signed = i;
    double from_unsigned = u;
    uint same_bits = i;
    double widened = x;
    bool is_nonzero = bool(x);
    bool is_set = bool(u);
    float flag = float(p);
    dmat2 wide = m;
}

void main() {
    test(1, 2, 3, true, mat2(4));
}
