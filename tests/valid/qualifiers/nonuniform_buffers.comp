// contains: OpCapability UniformBufferArrayNonUniformIndexing
// contains: OpCapability StorageBufferArrayNonUniformIndexing
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpLoad %uint \1$
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpAtomicIAdd %uint \1 %
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpArrayLength %uint \1 1$
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(binding = 0) uniform Step {
    uint size;
} steps[4];
layout(binding = 1) buffer List {
    uint total;
    uint items[];
} lists[];

void test(const int index) {
    atomicAdd(lists[nonuniformEXT(index)].total, steps[nonuniformEXT(index)].size);
    lists[nonuniformEXT(index)].items.length();
}

void main() {
    test(1);
}
