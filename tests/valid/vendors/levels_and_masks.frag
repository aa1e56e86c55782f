// contains: OpImageGather %v4float %\w+ %\w+ %int_0 Bias %float_2$
// contains: OpImageGather %v4float %\w+ %\w+ %int_3 Lod\|ConstOffset %float_1 %\w+$
// contains: OpImageRead .* Lod %int_2$
// contains: OpImageWrite .* Lod %int_3$
// contains: OpFragmentFetchAMD
// contains: OpImageSampleFootprintNV %Footprint %\w+ %\w+ %int_4 %true Bias\|MinLod %float_2 %float_1$
#version 450
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_EXT_optional_input_attachment_index : require
#extension GL_NV_shader_texture_footprint : require

layout(binding = 0) uniform sampler2D colors;
layout(binding = 1) uniform sampler2DMS samples;
layout(binding = 2, rgba8) uniform image2D levels;
layout(binding = 3, input_attachment_index = 0) uniform subpassInputMS under;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;

void main() {
    ivec2 pixel = ivec2(at);
    color = textureGather(colors, at, 0, 2.0);
    color += textureGatherLodOffsetAMD(colors, at, 1.0, ivec2(1), 3);
    imageStoreLodAMD(levels, pixel, 3, imageLoadLodAMD(levels, pixel, 2));
    color += fragmentFetchAMD(samples, pixel, fragmentMaskFetchAMD(under));
    gl_TextureFootprint2DNV footprint;
    if (textureFootprintClampNV(colors, at, 1.0, 4, true, footprint, 2.0))
        color.xy = vec2(footprint.anchor + footprint.lod);
}
