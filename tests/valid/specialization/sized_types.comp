// contains: OpSpecConstant %uchar 200$
// contains: OpSpecConstant %short -2$
// contains: OpSpecConstant %ulong 4294967296$
// contains: OpSpecConstantOp %long SConvert %SHORT$
// contains: OpSpecConstantOp %uint UConvert %BYTE$
// options: --env vulkan1.2
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require

layout(constant_id = 0) const uint8_t BYTE = uint8_t(200);
layout(constant_id = 1) const int16_t SHORT = -2s;
layout(constant_id = 2) const uint64_t LONG = 0x100000000ul;

void main() {
    int64_t extended = SHORT;
    uint padded = BYTE;
}
