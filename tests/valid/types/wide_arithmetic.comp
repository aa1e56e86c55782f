// capabilities: Shader Int64 Float64
// contains: OpConstant %ulong 18446744073709551615$
// contains: %long %\w+ SAbs %l\nOpStore %magnitude %
// contains: OpBitcast %long %d\nOpStore %bits %
// contains: OpBitcast %double %l\nOpStore %number %
// contains: OpBitcast %ulong %words\nOpStore %joined %
// contains: OpBitcast %v2int %l\nOpStore %split %
// contains: OpFConvert %double %x\nOpStore %widened %
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float64 : require

void test(const int64_t l, const float64_t d, const u32vec2 words, const float32_t x) {
    uint64_t most = 0xFFFFFFFFFFFFFFFFul;
    int64_t magnitude = abs(l);
    int64_t bits = doubleBitsToInt64(d);
    double number = int64BitsToDouble(l);
    uint64_t joined = packUint2x32(words);
    ivec2 split = unpackInt2x32(l);
    double widened = x;
}

void main() {
    test(1l, 2.0lf, u32vec2(3), 4);
}
