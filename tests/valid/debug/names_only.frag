#version 310 es

// contains: OpSource ESSL 310$
// contains: OpName %color "color"
// lacks: OpLine|OpString

layout(location = 0) out highp vec4 color;

void main() {
    color = gl_FragCoord;
}
