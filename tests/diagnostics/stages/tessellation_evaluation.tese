#version 450
layout(quads, equal_spacing, cw) in;
layout(isolines) in; // error[invalid-layout]: 'isolines' contradicts
layout(fractional_odd_spacing) in; // error[invalid-layout]: contradicts
layout(ccw) in; // error[invalid-layout]: contradicts
layout(vertices = 3) out; // error[wrong-stage]

layout(location = 0) patch in float center;
layout(location = 0) patch out float late; // error[invalid-qualifier]: 'patch' does not apply

void main() {
    gl_TessLevelInner[0] = center; // error[not-writable]: an input
    barrier(); // error[wrong-stage]
}
