#version 300 es
#extension GL_EXT_YUV_target : require
// refused: only GLSL for OpenGL has samplers that leave YUV
// writes: __samplerExternal2DY2YEXT camera;
// writes: layout\(yuv\) out
precision highp float;
uniform __samplerExternal2DY2YEXT camera;
layout(yuv) out vec4 color;
in vec2 at;
vec3 brighten(vec3 yuv, yuvCscStandardEXT standard) {
    return rgb_2_yuv(2.0 * yuv_2_rgb(yuv, standard), standard);
}
void main() { color = vec4(brighten(texture(camera, at).xyz, itu_709), 1.0); }
