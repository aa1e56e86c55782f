#version 120
#extension GL_EXT_gpu_shader4 : require
// judges: glslang mesa
// writes: #version 150
// writes: out uvec4 bits;
// writes: roundEven\(
flat varying unsigned int seed;
noperspective varying vec3 at;
varying out uvec4 bits;
uniform usampler2D table;
uniform sampler2DArray layers;
uniform samplerBuffer list;
void main() {
    unsigned int mixed = (seed << 3u ^ unsigned int(gl_PrimitiveID)) % 7u;
    bits = texelFetch2DOffset(table, textureSize2D(table, 0) / 2, 0, ivec2(1)) + min(mixed, 2u);
    bits += uvec4(round(texture2DArrayGrad(layers, at, at.xy, at.yx)));
    bits += uvec4(truncate(texelFetchBuffer(list, 1))) + texture2D(table, at.xy);
}
