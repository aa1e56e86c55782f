// options: -g
// contains: OpString ".*source_and_lines.frag"
// contains: OpSource GLSL 450 %\w+ "
// contains: ^OpLine %\w+ 40 \d+\n(.*\n){0,2}.*OpFMul
// contains: ^OpLine %\w+ 50 \d+\n(.*\n){0,2}.*OpFAdd
#version 450

layout(location = 0) out vec4 color;

void main() {
#line 40
    color = gl_FragCoord * gl_FragCoord;
#line 50
    color = color + color;
}
