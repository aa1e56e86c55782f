// capabilities: Shader Float64
// contains: PackUnorm2x16 %two\nOpStore %unorm16 %
// contains: PackSnorm2x16 %two\nOpStore %snorm16 %
// contains: PackHalf2x16 %two\nOpStore %halves %
// contains: PackUnorm4x8 %four\nOpStore %unorm8 %
// contains: PackSnorm4x8 %four\nOpStore %snorm8 %
// contains: UnpackUnorm2x16 %word\nOpStore %from_unorm16 %
// contains: UnpackSnorm2x16 %word\nOpStore %from_snorm16 %
// contains: UnpackHalf2x16 %word\nOpStore %from_halves %
// contains: UnpackUnorm4x8 %word\nOpStore %from_unorm8 %
// contains: UnpackSnorm4x8 %word\nOpStore %from_snorm8 %
// contains: PackDouble2x32 %words\nOpStore %joined %
// contains: UnpackDouble2x32 %wide\nOpStore %split %
// contains: OpBitcast %v2int %two\nOpStore %signed_bits %
// contains: OpBitcast %v2uint %two\nOpStore %unsigned_bits %
// contains: OpBitcast %float %word\nOpStore %from_bits %
// contains: OpBitcast %v2float %\w+\nOpStore %from_signed_bits %
#version 450

void test(const vec2 two, const vec4 four, const uint word, const uvec2 words, const double wide) {
    uint unorm16 = packUnorm2x16(two);
    uint snorm16 = packSnorm2x16(two);
    uint halves = packHalf2x16(two);
    uint unorm8 = packUnorm4x8(four);
    uint snorm8 = packSnorm4x8(four);
    vec2 from_unorm16 = unpackUnorm2x16(word);
    vec2 from_snorm16 = unpackSnorm2x16(word);
    vec2 from_halves = unpackHalf2x16(word);
    vec4 from_unorm8 = unpackUnorm4x8(word);
    vec4 from_snorm8 = unpackSnorm4x8(word);
    double joined = packDouble2x32(words);
    uvec2 split = unpackDouble2x32(wide);
    ivec2 signed_bits = floatBitsToInt(two);
    uvec2 unsigned_bits = floatBitsToUint(two);
    float from_bits = uintBitsToFloat(word);
    vec2 from_signed_bits = intBitsToFloat(signed_bits);
}

void main() {
    test(vec2(1), vec4(2), 3, uvec2(4), 5);
}
