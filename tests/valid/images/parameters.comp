// One function serves images of different formats.
// contains: OpTypeImage %float 2D 0 0 0 2 Rgba8$
// contains: OpTypeImage %float 2D 0 0 0 2 R32f$
// capabilities: Shader
#version 450

layout(binding = 0, rgba8) uniform image2D colors;
layout(binding = 1, r32f) uniform image2D depths;

void clear(writeonly image2D target) {
    imageStore(target, ivec2(0), vec4(0));
}

void main() {
    clear(colors);
    clear(depths);
}
