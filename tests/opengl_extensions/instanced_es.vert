#version 100
#extension GL_EXT_draw_instanced : require
#extension GL_EXT_separate_shader_objects : require
// writes: gl_InstanceIDEXT
// writes: layout\(location = 2\) varying vec4 shade;
layout(location = 1) attribute vec4 corner;
layout(location = 2) varying vec4 shade;
void main() { gl_Position = shade = corner * float(gl_InstanceIDEXT); }
