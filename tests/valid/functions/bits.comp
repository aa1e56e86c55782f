// contains: OpBitFieldSExtract %v2int %i %first %count\nOpStore %extended %
// contains: OpBitFieldUExtract %v2uint %u %first %count\nOpStore %padded %
// contains: OpBitFieldInsert %\w+ %u %field %first %count\nOpStore %inserted %
// contains: OpBitReverse %v2uint %u\nOpStore %reversed %
// contains: OpBitCount %v2int %u\nOpStore %ones %
// contains: FindILsb %u\nOpStore %lowest %
// contains: FindUMsb %u\nOpStore %highest %
// contains: FindSMsb %i\nOpStore %highest_signed %
#version 450

void test(const ivec2 i, const uvec2 u, const uvec2 field, const int first, const int count) {
    ivec2 extended = bitfieldExtract(i, first, count);
    uvec2 padded = bitfieldExtract(u, first, count);
    uvec2 inserted = bitfieldInsert(u, field, first, count);
    uvec2 reversed = bitfieldReverse(u);
    ivec2 ones = bitCount(u);
    ivec2 lowest = findLSB(u);
    ivec2 highest = findMSB(u);
    ivec2 highest_signed = findMSB(i);
}

void main() {
    test(ivec2(1), uvec2(2), uvec2(3), 4, 5);
}
