// contains: %v2double %\w+ Fma
// contains: PackHalf2x16 %\w+\nOpStore %halves %
// contains: OpBitcast %int %\w+\nOpStore %bits %
// contains: OpSelect %int %\w+ %\w+ %\w+\nOpStore %picked %
#version 150
#extension GL_ARB_explicit_attrib_location : require
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_gpu_shader_fp64 : require
#extension GL_ARB_shader_bit_encoding : require
#extension GL_ARB_shading_language_packing : require
#extension GL_ARB_vertex_attrib_64bit : require
#extension GL_EXT_shader_integer_mix : require

layout(location = 0) in dvec2 wide;

void main() {
    vec2 narrow = vec2(fma(wide, wide, wide));
    uint halves = packHalf2x16(narrow);
    int bits = floatBitsToInt(narrow.x);
    int picked = mix(bits, bitCount(halves), narrow.y > 0);
}
