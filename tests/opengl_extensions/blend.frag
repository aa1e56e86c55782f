#version 310 es
#extension GL_ANDROID_extension_pack_es31a : require
#extension GL_NV_image_formats : require
// refused in hlsl: blend_support
// writes: layout\(blend_support_hsl_hue, blend_support_screen\) out;
// writes: GL_NV_image_formats
layout(blend_support_screen) out;
layout(blend_support_hsl_hue, blend_support_screen) out;
layout(rg8, binding = 0) readonly uniform lowp image2D tints;
sample in mediump vec2 at;
out lowp vec4 color;
void main() { color = imageLoad(tints, ivec2(at)); }
