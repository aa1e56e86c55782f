// capabilities: Shader ShaderNonUniform RuntimeDescriptorArray SampledImageArrayNonUniformIndexing
// contains: OpExtension "SPV_EXT_descriptor_indexing"
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpImageSampleImplicitLod %v4float \1 %
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpImageGather %v4float \1 %
// contains: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpImageFetch %v4float \1 %
// lacks: OpDecorate (%\d+) NonUniform\n(.*\n)*.*OpImageSampleExplicitLod %v4float \1 %
#version 450
#extension GL_EXT_nonuniform_qualifier : require

layout(binding = 0) uniform sampler2D combined[];
layout(binding = 1) uniform texture2D separate[];
layout(binding = 2) uniform sampler linear;
layout(location = 0) flat in int index;

void main() {
    nonuniformEXT int marked = index;
    texture(combined[nonuniformEXT(index)], vec2(0));
    textureGather(nonuniformEXT(sampler2D(separate[index], linear)), vec2(0));
    texelFetch(combined[marked + 1], ivec2(0), 0);
    textureLod(combined[index], vec2(0), 0);
}
