// Any of the qualifiers turns capturing on.
// contains: OpExecutionMode %main Xfb
#version 450

layout(xfb_buffer = 2, xfb_stride = 32) out;

void main() {
    gl_Position = vec4(1);
}
