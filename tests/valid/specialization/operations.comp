// contains: OpSpecConstantOp %int IAdd %I %int_1$
// contains: OpSpecConstantOp %int SNegate %I$
// contains: OpSpecConstantOp %int SDiv %I %int_2$
// contains: OpSpecConstantOp %uint UMod %U %uint_4$
// contains: OpSpecConstantOp %int ShiftRightArithmetic %I %U$
// contains: OpSpecConstantOp %uint Not %U$
// contains: OpSpecConstantOp %uint IAdd %I %uint_0$
// contains: OpSpecConstantOp %bool ULessThan %U %uint_9$
// contains: OpSpecConstantOp %bool INotEqual %I %int_0$
// contains: OpSpecConstantOp %bool LogicalAnd %P %
// contains: OpSpecConstantOp %int Select %P %int_1 %int_0$
// contains: OpSpecConstantOp %int Select %P %I %int_7$
// contains: OpSpecConstantOp %double FConvert %X$
// contains: OpSpecConstantComposite %v2int %I %int_3$
// contains: OpSpecConstantOp %v2int IMul
// contains: OpConvertSToF %float %I\nOpStore %number %
#version 450

layout(constant_id = 0) const int I = 5;
layout(constant_id = 1) const uint U = 6;
layout(constant_id = 2) const bool P = true;
layout(constant_id = 3) const float X = 1.5;

void main() {
    int sum = I + 1;
    int negative = -I;
    int quotient = I / 2;
    uint modulus = U % 4;
    int shifted = I >> U;
    uint flipped = ~U;
    uint same_bits = uint(I);
    bool is_less = U < 9;
    bool is_set = bool(I);
    bool both = P && I > 0;
    int flag = int(P);
    int chosen = P ? I : 7;
    double wide = double(X);
    ivec2 pair = ivec2(I, 3);
    ivec2 doubled = ivec2(I, 3) * 2;
    float number = float(I);
}
