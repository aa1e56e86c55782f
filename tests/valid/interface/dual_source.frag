#version 310 es
#extension GL_EXT_blend_func_extended : require

// contains: OpDecorate %factor Location 0$
// contains: OpDecorate %factor Index 1$

layout(location = 0, index = 0) out mediump vec4 color;
layout(location = 0, index = 1) out mediump vec4 factor;

void main() {
    color = vec4(1);
    factor = vec4(0.5);
}
