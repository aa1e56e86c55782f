// Each way to reach a texel.
#version 450
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_nonuniform_qualifier : require

layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DArrayShadow shadows;
layout(binding = 2) uniform samplerCube sky;
layout(binding = 3) uniform usampler2DMS samples;
layout(binding = 4) uniform isamplerBuffer table;
layout(binding = 5, r32ui) uniform coherent uimage2D counts;
layout(binding = 6, rgba8) uniform imageCubeArray faces;
layout(binding = 7, input_attachment_index = 0) uniform subpassInput earlier;
layout(set = 1, binding = 0) uniform texture2D many[];
layout(set = 1, binding = 1) uniform sampler nearest;

layout(location = 0) in vec4 p;
layout(location = 1) flat in ivec3 at;
layout(location = 0) out vec4 color;

void main() {
    color = texture(plane, p.xy, 0.5);
    color += textureProjOffset(plane, p.xyz, ivec2(1, -1));
    color += textureGradClampARB(plane, p.xy, p.zw, p.wz, 2.0);
    color += textureLod(sky, p.xyz, 3.0);
    color += textureGather(plane, p.xy, 2);
    color += textureGather(shadows, p.xyz, p.w);
    color += texture(shadows, p);
    color += texelFetchOffset(plane, at.xy, 1, ivec2(2));
    color += texelFetch(samples, at.xy, at.z);
    color += texelFetch(table, at.x);
    color += subpassLoad(earlier);
    color += texture(nonuniformEXT(sampler2D(many[at.z], nearest)), p.xy);
    color.xy += textureQueryLod(plane, p.xy) + textureSize(plane, 1) + textureQueryLevels(sky);
    color.xyz += imageSize(faces) + textureSamples(samples);

    vec4 texel;
    if (sparseTexelsResidentARB(sparseTextureARB(plane, p.xy, texel)))
        imageStore(faces, at, texel + imageLoad(faces, at.zyx));
    imageStore(counts, at.xy, imageLoad(counts, at.yx) + imageAtomicMax(counts, at.xz, 7u));
    imageAtomicExchange(counts, at.yz, 0u);
}
