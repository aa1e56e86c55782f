// contains: OpDecorate %COUNT SpecId 0$
// contains: OpDecorate %UNUSED SpecId 100$
// contains: %COUNT = OpSpecConstant %int -3$
// contains: %MASK = OpSpecConstant %uint 7$
// contains: %GAIN = OpSpecConstant %float 0.5$
// contains: %FINE = OpSpecConstant %double 0.25$
// contains: %IS_ON = OpSpecConstantTrue
// contains: %UNUSED = OpSpecConstantFalse
// contains: OpBranchConditional %IS_ON
// contains: OpFMul %float %GAIN %GAIN$
#version 450

layout(constant_id = 0) const int COUNT = -3;
layout(constant_id = 1) const uint MASK = 7;
layout(constant_id = 2) const float GAIN = 0.5;
layout(constant_id = 3) const double FINE = 0.25;
layout(constant_id = 4) const bool IS_ON = true;
layout(constant_id = 100) const bool UNUSED = false;

void main() {
    if (IS_ON)
        GAIN * GAIN;
}
