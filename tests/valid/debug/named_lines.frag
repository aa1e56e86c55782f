// options: -g
// contains: (%\d+) = OpString "lighting.glsl"\n(.*\n)*OpLine \1 7\b
#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require

layout(location = 0) out vec4 color;

void main() {
#line 7 "lighting.glsl"
    color = gl_FragCoord;
}
