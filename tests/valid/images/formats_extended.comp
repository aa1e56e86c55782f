// capabilities: Shader StorageImageExtendedFormats
// contains: 2D 0 0 0 2 Rg32f$
// contains: 2D 0 0 0 2 Rg16f$
// contains: 2D 0 0 0 2 R11fG11fB10f$
// contains: 2D 0 0 0 2 R16f$
// contains: 2D 0 0 0 2 Rgba16$
// contains: 2D 0 0 0 2 Rgb10A2$
// contains: 2D 0 0 0 2 Rg16$
// contains: 2D 0 0 0 2 Rg8$
// contains: 2D 0 0 0 2 R16$
// contains: 2D 0 0 0 2 R8$
// contains: 2D 0 0 0 2 Rgba16Snorm$
// contains: 2D 0 0 0 2 Rg16Snorm$
// contains: 2D 0 0 0 2 Rg8Snorm$
// contains: 2D 0 0 0 2 R16Snorm$
// contains: 2D 0 0 0 2 R8Snorm$
// contains: 2D 0 0 0 2 Rg32i$
// contains: 2D 0 0 0 2 Rg16i$
// contains: 2D 0 0 0 2 Rg8i$
// contains: 2D 0 0 0 2 R16i$
// contains: 2D 0 0 0 2 R8i$
// contains: 2D 0 0 0 2 Rgb10a2ui$
// contains: 2D 0 0 0 2 Rg32ui$
// contains: 2D 0 0 0 2 Rg16ui$
// contains: 2D 0 0 0 2 Rg8ui$
// contains: 2D 0 0 0 2 R16ui$
// contains: 2D 0 0 0 2 R8ui$
#version 450

layout(binding = 0, rg32f) uniform image2D in_rg32f;
layout(binding = 1, rg16f) uniform image2D in_rg16f;
layout(binding = 2, r11f_g11f_b10f) uniform image2D in_r11f_g11f_b10f;
layout(binding = 3, r16f) uniform image2D in_r16f;
layout(binding = 4, rgba16) uniform image2D in_rgba16;
layout(binding = 5, rgb10_a2) uniform image2D in_rgb10_a2;
layout(binding = 6, rg16) uniform image2D in_rg16;
layout(binding = 7, rg8) uniform image2D in_rg8;
layout(binding = 8, r16) uniform image2D in_r16;
layout(binding = 9, r8) uniform image2D in_r8;
layout(binding = 10, rgba16_snorm) uniform image2D in_rgba16_snorm;
layout(binding = 11, rg16_snorm) uniform image2D in_rg16_snorm;
layout(binding = 12, rg8_snorm) uniform image2D in_rg8_snorm;
layout(binding = 13, r16_snorm) uniform image2D in_r16_snorm;
layout(binding = 14, r8_snorm) uniform image2D in_r8_snorm;
layout(binding = 15, rg32i) uniform iimage2D in_rg32i;
layout(binding = 16, rg16i) uniform iimage2D in_rg16i;
layout(binding = 17, rg8i) uniform iimage2D in_rg8i;
layout(binding = 18, r16i) uniform iimage2D in_r16i;
layout(binding = 19, r8i) uniform iimage2D in_r8i;
layout(binding = 20, rgb10_a2ui) uniform uimage2D in_rgb10_a2ui;
layout(binding = 21, rg32ui) uniform uimage2D in_rg32ui;
layout(binding = 22, rg16ui) uniform uimage2D in_rg16ui;
layout(binding = 23, rg8ui) uniform uimage2D in_rg8ui;
layout(binding = 24, r16ui) uniform uimage2D in_r16ui;
layout(binding = 25, r8ui) uniform uimage2D in_r8ui;

void main() {
    imageLoad(in_rg32f, ivec2(0));
    imageLoad(in_rg16f, ivec2(0));
    imageLoad(in_r11f_g11f_b10f, ivec2(0));
    imageLoad(in_r16f, ivec2(0));
    imageLoad(in_rgba16, ivec2(0));
    imageLoad(in_rgb10_a2, ivec2(0));
    imageLoad(in_rg16, ivec2(0));
    imageLoad(in_rg8, ivec2(0));
    imageLoad(in_r16, ivec2(0));
    imageLoad(in_r8, ivec2(0));
    imageLoad(in_rgba16_snorm, ivec2(0));
    imageLoad(in_rg16_snorm, ivec2(0));
    imageLoad(in_rg8_snorm, ivec2(0));
    imageLoad(in_r16_snorm, ivec2(0));
    imageLoad(in_r8_snorm, ivec2(0));
    imageLoad(in_rg32i, ivec2(0));
    imageLoad(in_rg16i, ivec2(0));
    imageLoad(in_rg8i, ivec2(0));
    imageLoad(in_r16i, ivec2(0));
    imageLoad(in_r8i, ivec2(0));
    imageLoad(in_rgb10_a2ui, ivec2(0));
    imageLoad(in_rg32ui, ivec2(0));
    imageLoad(in_rg16ui, ivec2(0));
    imageLoad(in_rg8ui, ivec2(0));
    imageLoad(in_r16ui, ivec2(0));
    imageLoad(in_r8ui, ivec2(0));
}
