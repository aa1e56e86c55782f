// contains: OpCompositeExtract %float %\w+ 1\nOpStore %whole %
// contains: OpCompositeExtract %int %\w+ 1\nOpStore %exponent %
// contains: OpCompositeExtract %uint %\w+ 1\nOpStore %carry %
// contains: OpCompositeExtract %uint %\w+ 1\nOpStore %borrow %
// contains: (%\d+) = OpCompositeExtract %uint %\w+ 1\n(.*\n){0,2}OpStore %high \1$
// contains: (%\d+) = OpCompositeExtract %int %\w+ 0\n(.*\n){0,2}OpStore %signed_low \1$
// contains: ModfStruct %x$
// contains: FrexpStruct %x$
// contains: OpIAddCarry %\w+ %u %v$
// contains: OpISubBorrow %\w+ %u %v$
// contains: OpUMulExtended %\w+ %u %v$
// contains: OpSMulExtended %\w+ %i %j$
#version 450

void test(const float x, const uint u, const uint v, const int i, const int j) {
    float whole;
    int exponent, signed_high, signed_low;
    uint carry, borrow, high, low;
    modf(x, whole);
    frexp(x, exponent);
    uaddCarry(u, v, carry);
    usubBorrow(u, v, borrow);
    umulExtended(u, v, high, low);
    imulExtended(i, j, signed_high, signed_low);
}

void main() {
    test(1, 2, 3, 4, 5);
}
