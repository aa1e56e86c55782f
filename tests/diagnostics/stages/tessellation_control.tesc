#version 450
layout(vertices = 0) out; // error[invalid-layout]: at least 1
layout(vertices = 3) out;
layout(quads) in; // error[wrong-stage]: it is for tessellation evaluation shaders

layout(location = 0) in float given[];
layout(location = 1) in float short_list[3]; // error[array-size]: gives it 32
layout(location = 2) patch in float early; // error[invalid-qualifier]: 'patch' does not apply
layout(location = 0) out float corners[];
layout(location = 1) out float too_many[4]; // error[array-size]: gives it 3
layout(location = 2) out float single; // error[invalid-interface]: must be an array
layout(location = 3) patch out float center;
layout(location = 4) patch flat out int tag; // error[invalid-qualifier]: not interpolated

void helper() {
    barrier(); // error[control-flow]: must stand in 'main'
}

void main() {
    corners[gl_InvocationID] = given[1];
    corners[0] = 1.0; // error[not-writable]: not indexed by 'gl_InvocationID'
    gl_out[0].gl_Position = vec4(0); // error[not-writable]: 'gl_InvocationID'
    gl_TessLevelOuter[0] = 1.0;
    barrier();
    center = corners[0];
    if (center > 0.0) {
        barrier(); // error[control-flow]: outside all control flow
        return;
    }
    barrier(); // error[control-flow]: before any 'return'
}
