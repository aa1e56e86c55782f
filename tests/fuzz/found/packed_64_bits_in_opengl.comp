#version 450
#extension GL_ARB_gpu_shader_int64 : require
// glsl has: packUint2x32\(halves
// glsl has: unpackInt2x32
layout(binding = 0) buffer Data { uvec2 halves; uint64_t whole; ivec2 parts; };
void main() {
    whole = packUint2x32(halves);
    parts = unpackInt2x32(int64_t(whole));
}
// options: --stage=comp --dialect=opengl
