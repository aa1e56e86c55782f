#version 300 es
#extension GL_EXT_YUV_target : require
// Red and green as the standards' tables have them in 8 bits, and the way back.
// writes: values\[0\] = vec3\(81.0, 90.0, 240.0\);
// writes: values\[1\] = vec3\(63.0, 102.0, 240.0\);
// writes: values\[2\] = vec3\(150.0, 44.0, 21.0\);
// writes: values\[3\] = vec3\(51.0, 102.0, 204.0\);
out vec3 values[4];
void main() {
    values[0] = round(255.0 * rgb_2_yuv(vec3(1, 0, 0), itu_601));
    values[1] = round(255.0 * rgb_2_yuv(vec3(1, 0, 0), itu_709));
    values[2] = round(255.0 * rgb_2_yuv(vec3(0, 1, 0), itu_601_full_range));
    values[3] = round(255.0 * yuv_2_rgb(rgb_2_yuv(vec3(0.2, 0.4, 0.8), itu_709), itu_709));
}
