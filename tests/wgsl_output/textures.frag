#version 450
// Each shape of texture and way of reading it that takes more than a change of spelling.

layout(binding = 0) uniform sampler1D line;
layout(binding = 1) uniform sampler1DArray lines;
layout(binding = 2) uniform sampler1DShadow line_depths;
layout(binding = 3) uniform sampler2D plane;
layout(binding = 4) uniform sampler2DArrayShadow cascades;
layout(binding = 5) uniform samplerCubeArrayShadow cubes;
layout(binding = 6) uniform usampler2DArray labels;
layout(binding = 7) uniform sampler2DMS samples;
layout(binding = 8) uniform texture2D depths;
layout(binding = 9) uniform sampler smooth_sampler;
layout(binding = 10) uniform sampler comparing;
layout(binding = 11, rgba8) uniform imageCubeArray faces;
layout(binding = 12, r32ui) uniform uimage1DArray counts;
layout(binding = 13, rg16f) uniform readonly image3D volume;

layout(location = 0) in vec4 p;
layout(location = 1) flat in ivec3 i;
layout(location = 0) out vec4 color;

vec4 read(texture2D source) {
    return textureLod(sampler2D(source, smooth_sampler), p.xy, p.z);
}

void main() {
    color = texture(line, p.x, 1.0) + textureOffset(line, p.x, 2) + textureGrad(line, p.x, p.y, p.z);
    color += textureGradOffset(lines, p.xy, p.z, p.w, -1) + texelFetchOffset(lines, i.xy, 1, 3);
    color += texture(line_depths, p.xyz) + textureProj(line_depths, p);
    color += textureProjLod(plane, p, 1.0) + textureGatherOffset(plane, p.xy, i.xy, 2);
    color += textureGatherOffsets(plane, p.xy, ivec2[](ivec2(0), ivec2(1), ivec2(-9, 2), ivec2(3)));
    color += textureGrad(cascades, p, vec2(0.0), vec2(0.0)) + textureGather(cascades, p.xyz, p.w);
    color += texture(cubes, p, 0.5) + vec4(textureGather(labels, p.xyz, 1));
    color += texelFetch(samples, i.xy, textureSamples(samples) - 1);
    color += texture(sampler2DShadow(depths, comparing), p.xyz) + read(depths);
    color.xyz += vec3(textureSize(labels, i.x) + imageSize(faces) + textureQueryLevels(plane));
    color.xy += vec2(textureSize(lines, 0)) + imageLoad(volume, i).xy;
    imageStore(faces, i, color);
    imageStore(counts, i.xy, imageLoad(counts, i.xy) + 1u);
}
