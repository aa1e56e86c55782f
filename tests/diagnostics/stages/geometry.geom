#version 450
layout(location = 0) in float early[2]; // note: it is declared here
layout(triangles) in; // error[array-size]: 'early' has 2 elements, but the stage's layout gives
layout(lines) in; // error[invalid-layout]: contradicts
layout(line_strip) in; // error[invalid-layout]: 'line_strip' does not apply
layout(triangles) out; // error[wrong-stage]
layout(triangle_strip, max_vertices = 3) out;
layout(max_vertices = 4) out; // error[invalid-layout]: contradicts
layout(invocations = 0) in; // error[invalid-layout]: at least 1
layout(stream = 4) out; // error[invalid-argument]: from 0 to 3

layout(location = 1) in float open[];
layout(location = 2) in float exact[3];
layout(location = 3) in float late[4]; // error[array-size]: gives it 3
layout(location = 4) in float single; // error[invalid-interface]: add '[]' after its name
layout(location = 5) in Block { float x; } block; // error[invalid-interface]: must be an array

void main() {
    open[2] + gl_in[2].gl_PointSize;
    open[3]; // error[invalid-index]
    gl_in[3]; // error[invalid-index]
    EmitStreamVertex(gl_InvocationID); // error[not-constant]
    EmitStreamVertex(1);
}
