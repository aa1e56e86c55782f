// contains: OpExecutionMode %main OutputVertices 3$
// contains: OpControlBarrier
#version 150
#extension GL_ARB_tessellation_shader : require

layout(vertices = 3) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
    barrier();
}
