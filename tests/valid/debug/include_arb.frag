// options: -g
// contains: (%\d+) = OpString ".*brighten.glsl"\n(.*\n)*OpLine \1 2\b
// contains: OpFunctionCall %v4float %brighten
#version 450
#extension GL_ARB_shading_language_include : require

#include "brighten.glsl"

layout(location = 0) out vec4 color;

void main() {
    color = brighten(gl_FragCoord);
}
