#version 450
layout(binding = 0) uniform sampler2D map;
layout(binding = 1) uniform sampler2DShadow shadows;
layout(binding = 2) uniform samplerCube sky;
layout(binding = 3) uniform texture2D plain;
layout(location = 0) in vec2 uv;
layout(location = 1) in ivec2 shift;

void main() {
    texture(map, uv);
    texture(map, vec3(uv, 0)); // error[no-overload]: 'texture(sampler2D, vec2)'
    texture(shadows, uv); // error[no-overload]: 'texture(sampler2DShadow, vec3)'
    texture(plain, uv); // error[no-overload]: as in 'sampler2D(texture, sampler)'
    texture(map, uv, 1.0); // error[wrong-stage]: choose the level with 'textureLod'
    textureQueryLod(map, uv); // error[wrong-stage]

    texelFetch(map, shift, 0);
    texelFetch(map, uv, 0); // error[no-overload]: 'texelFetch(sampler2D, ivec2, int)'
    texelFetch(map, shift); // error[no-overload]: 'texelFetch(sampler2D, ivec2, int)'
    texelFetch(sky, ivec3(0), 0); // error[no-overload]
    textureSize(map); // error[no-overload]: 'textureSize(sampler2D, int)'
    textureSize(plain, 0); // error[unavailable]: GL_EXT_samplerless_texture_functions

    textureOffset(map, uv, ivec2(-8, 7));
    textureOffset(map, uv, ivec2(0, 8)); // error[invalid-argument]: from -8 to 7, not 8
    textureOffset(map, uv, shift); // error[not-constant]: the offset

    textureGather(map, uv, 3);
    textureGather(map, uv, 4); // error[invalid-argument]: from 0 to 3
    textureGather(map, uv, shift.x); // error[not-constant]: the component
    textureGatherOffset(map, uv, shift);
    textureGatherOffsets(map, uv, ivec2[](shift, shift, shift, shift)); // error[not-constant]
}
