#version 300 es
#extension GL_OVR_multiview2 : require
// judges: glslang
// refused in hlsl: num_views
// writes: layout\(num_views = 2\) in;
layout(num_views = 2) in;
uniform mat4 views[2];
void main() { gl_Position = views[gl_ViewID_OVR][3]; }
