#version 120
#extension GL_ARB_draw_instanced : require
// judges: mesa
// writes: GL_ARB_draw_instanced
void main() { gl_Position = vec4(gl_InstanceIDARB, gl_InstanceID, 0, 1); }
