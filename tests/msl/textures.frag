#version 450
#extension GL_ARB_sparse_texture_clamp : require

layout(binding = 0) uniform sampler2D flat_map;
layout(binding = 1) uniform sampler2DArray layers;
layout(binding = 2) uniform samplerCubeArrayShadow shadows;
layout(binding = 3) uniform sampler2DShadow shadow;
layout(binding = 4) uniform sampler1DArray strips;
layout(binding = 5) uniform isampler2DMSArray samples;
layout(binding = 6) uniform usamplerBuffer words;
layout(binding = 7, rgba8) uniform imageCubeArray cubes;
layout(binding = 8, r32ui) uniform uimage2DArray counts;
layout(binding = 9, input_attachment_index = 0) uniform subpassInput before;
layout(binding = 10) uniform sampler3D volumes[2];

layout(location = 0) in vec4 at;
layout(location = 1) centroid noperspective in vec2 edge;
layout(location = 2) flat in ivec3 texel;
layout(location = 0) out vec4 color;

void main() {
    color = texture(flat_map, at.xy, at.z);
    color += textureProjOffset(flat_map, at, ivec2(1, 2));
    color += textureGradClampARB(flat_map, at.xy, at.zw, at.wz, 2.0);
    color += textureLod(layers, at.xyz, 1.0);
    color += textureGather(layers, at.xyz, 2);
    color += textureGatherOffsets(flat_map, at.xy, ivec2[](ivec2(0), ivec2(1), ivec2(2), ivec2(3)));
    color += texture(shadows, at, 0.5) + textureLod(shadow, at.xyz, 0.0);
    color += textureGather(shadow, at.xy, at.z);
    color += textureLod(strips, at.xy, 3.0) + texelFetch(strips, texel.xy, 0);
    color += texelFetchOffset(layers, texel, texel.x, ivec2(-1, 0));
    color += vec4(texelFetch(samples, texel, 1)) + vec4(texelFetch(words, texel.x));
    color += texture(volumes[texel.x], at.xyz) + subpassLoad(before);
    color.xyz += vec3(textureSize(layers, texel.y) + imageSize(cubes));
    color.xy += textureQueryLod(flat_map, at.xy) + gl_SamplePosition;
    color.xy += edge + interpolateAtOffset(edge, at.xy) + interpolateAtSample(edge.y, 1);
    imageStore(cubes, texel, imageLoad(cubes, texel.yxz));
    imageAtomicCompSwap(counts, texel, 1u, imageAtomicAdd(counts, texel.zyx, 2u));
}
