// contains: OpControlBarrier %uint_2 %uint_2 %uint_4104$
#version 450
#pragma use_vulkan_memory_model

layout(vertices = 3) out;

void main() {
    gl_out[gl_InvocationID].gl_Position = vec4(1);
    barrier();
    gl_TessLevelInner[0] = gl_out[0].gl_Position.x;
}
