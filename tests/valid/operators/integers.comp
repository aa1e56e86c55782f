// contains: OpIAdd %int %i %j\nOpStore %sum %
// contains: OpISub %int %i %j\nOpStore %difference %
// contains: OpIMul %int %i %j\nOpStore %product %
// contains: OpSDiv %int %i %j\nOpStore %quotient %
// contains: OpSMod %int %i %j\nOpStore %modulus %
// contains: OpSNegate %int %i\nOpStore %negative %
// contains: OpUDiv %uint %u %v\nOpStore %quotient_u %
// contains: OpUMod %uint %u %v\nOpStore %modulus_u %
// contains: OpShiftLeftLogical %int %i %u\nOpStore %left %
// contains: OpShiftRightArithmetic %int %i %u\nOpStore %right %
// contains: OpShiftRightLogical %uint %u %i\nOpStore %right_u %
// contains: OpBitwiseAnd %uint %u %v\nOpStore %both %
// contains: OpBitwiseOr %uint %u %v\nOpStore %either %
// contains: OpBitwiseXor %uint %u %v\nOpStore %one %
// contains: OpNot %uint %u\nOpStore %flipped %
// contains: OpSLessThanEqual %bool %i %j\nOpStore %at_most %
// contains: OpUGreaterThanEqual %bool %u %v\nOpStore %at_least %
// contains: OpULessThan %bool %\w+ %u\nOpStore %mixed %
#version 450

void test(const int i, const int j, const uint u, const uint v) {
    int sum = i + j;
    int difference = i - j;
    int product = i * j;
    int quotient = i / j;
    int modulus = i % j;
    int negative = -i;
    uint quotient_u = u / v;
    uint modulus_u = u % v;
    int left = i << u;
    int right = i >> u;
    uint right_u = u >> i;
    uint both = u & v;
    uint either = u | v;
    uint one = u ^ v;
    uint flipped = ~u;
    bool at_most = i <= j;
    bool at_least = u >= v;
    bool mixed = i < u;
}

void main() {
    test(1, 2, 3, 4);
}
