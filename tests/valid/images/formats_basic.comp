// capabilities: Shader
// contains: 2D 0 0 0 2 Rgba32f$
// contains: 2D 0 0 0 2 Rgba16f$
// contains: 2D 0 0 0 2 R32f$
// contains: 2D 0 0 0 2 Rgba8$
// contains: 2D 0 0 0 2 Rgba8Snorm$
// contains: 2D 0 0 0 2 Rgba32i$
// contains: 2D 0 0 0 2 Rgba16i$
// contains: 2D 0 0 0 2 Rgba8i$
// contains: 2D 0 0 0 2 R32i$
// contains: 2D 0 0 0 2 Rgba32ui$
// contains: 2D 0 0 0 2 Rgba16ui$
// contains: 2D 0 0 0 2 Rgba8ui$
// contains: 2D 0 0 0 2 R32ui$
#version 450

layout(binding = 0, rgba32f) uniform image2D in_rgba32f;
layout(binding = 1, rgba16f) uniform image2D in_rgba16f;
layout(binding = 2, r32f) uniform image2D in_r32f;
layout(binding = 3, rgba8) uniform image2D in_rgba8;
layout(binding = 4, rgba8_snorm) uniform image2D in_rgba8_snorm;
layout(binding = 5, rgba32i) uniform iimage2D in_rgba32i;
layout(binding = 6, rgba16i) uniform iimage2D in_rgba16i;
layout(binding = 7, rgba8i) uniform iimage2D in_rgba8i;
layout(binding = 8, r32i) uniform iimage2D in_r32i;
layout(binding = 9, rgba32ui) uniform uimage2D in_rgba32ui;
layout(binding = 10, rgba16ui) uniform uimage2D in_rgba16ui;
layout(binding = 11, rgba8ui) uniform uimage2D in_rgba8ui;
layout(binding = 12, r32ui) uniform uimage2D in_r32ui;

void main() {
    imageLoad(in_rgba32f, ivec2(0));
    imageLoad(in_rgba16f, ivec2(0));
    imageLoad(in_r32f, ivec2(0));
    imageLoad(in_rgba8, ivec2(0));
    imageLoad(in_rgba8_snorm, ivec2(0));
    imageLoad(in_rgba32i, ivec2(0));
    imageLoad(in_rgba16i, ivec2(0));
    imageLoad(in_rgba8i, ivec2(0));
    imageLoad(in_r32i, ivec2(0));
    imageLoad(in_rgba32ui, ivec2(0));
    imageLoad(in_rgba16ui, ivec2(0));
    imageLoad(in_rgba8ui, ivec2(0));
    imageLoad(in_r32ui, ivec2(0));
}
