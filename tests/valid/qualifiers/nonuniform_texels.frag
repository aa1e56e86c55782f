// contains: OpCapability StorageImageArrayNonUniformIndexing
// contains: OpCapability UniformTexelBufferArrayNonUniformIndexing
// contains: OpCapability StorageTexelBufferArrayNonUniformIndexing
// contains: OpCapability InputAttachmentArrayNonUniformIndexing
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpAtomicIAdd %uint \1 %
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(binding = 0, r32ui) uniform uimage2D counts[];
layout(binding = 1) uniform samplerBuffer sources[];
layout(binding = 2, r32f) uniform imageBuffer targets[];
layout(binding = 3, input_attachment_index = 0) uniform subpassInput attachments[2];
layout(location = 0) nonuniformEXT flat in int index;

void main() {
    imageAtomicAdd(counts[index], ivec2(0), 1u);
    imageStore(targets[index], 0, texelFetch(sources[index], 0) + subpassLoad(attachments[index]));
}
