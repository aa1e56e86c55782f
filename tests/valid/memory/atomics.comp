// capabilities: Shader
// contains: OpAtomicIAdd %uint %count %\w+ %uint_0 %u$
// contains: OpAtomicUMin %uint %count .* %u$
// contains: OpAtomicUMax %uint %\w+ %uint_1 %uint_0 %u$
// contains: OpAtomicSMin %int .* %i$
// contains: OpAtomicSMax %int .* %i$
// contains: OpAtomicAnd .* %uint_5$
// contains: OpAtomicOr .* %uint_6$
// contains: OpAtomicXor .* %uint_7$
// contains: OpAtomicExchange .* %uint_8$
// contains: OpAtomicCompareExchange .* %u %expected$
#version 450

layout(binding = 0) buffer Data {
    int signed_value;
    uvec2 pair;
};
shared uint count;

void test(const int i, const uint u, const uint expected) {
    atomicAdd(count, u);
    atomicMin(count, u);
    atomicMax(pair.y, u);
    atomicMin(signed_value, i);
    atomicMax(signed_value, i);
    atomicAnd(count, 5);
    atomicOr(count, 6);
    atomicXor(count, 7);
    atomicExchange(count, 8);
    atomicCompSwap(count, expected, u);
}

void main() {
    test(1, 2, 3);
}
