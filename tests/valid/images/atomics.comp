// contains: OpImageTexelPointer %_ptr_Image_uint %counts %p %u?int_0$
// contains: OpImageTexelPointer %_ptr_Image_int %samples %p %n$
// contains: OpAtomicIAdd %uint %\w+ %uint_1 %uint_0 %u$
// contains: OpAtomicUMin %uint .* %u$
// contains: OpAtomicSMax %int .* %int_7$
// contains: OpAtomicAnd %uint .* %uint_1$
// contains: OpAtomicOr %uint .* %uint_2$
// contains: OpAtomicXor %int .* %int_3$
// contains: OpAtomicExchange %float .* %float_4$
// contains: OpAtomicCompareExchange .* %u %expected$
#version 450

layout(binding = 0, r32ui) uniform uimage2D counts;
layout(binding = 1, r32i) uniform iimage2DMS samples;
layout(binding = 2, r32f) uniform image2D depths;

void test(const ivec2 p, const uint u, const uint expected, const int n) {
    imageAtomicAdd(counts, p, u);
    imageAtomicMin(counts, p, u);
    imageAtomicMax(samples, p, n, 7);
    imageAtomicAnd(counts, p, 1u);
    imageAtomicOr(counts, p, 2u);
    imageAtomicXor(samples, p, n, 3);
    imageAtomicExchange(depths, p, 4.0);
    imageAtomicCompSwap(counts, p, expected, u);
}

void main() {
    test(ivec2(1), 2, 3, 4);
}
