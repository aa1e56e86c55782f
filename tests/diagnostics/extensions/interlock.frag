#version 450
#extension GL_ARB_fragment_shader_interlock : require
layout(pixel_interlock_ordered) in;
layout(sample_interlock_ordered) in; // error[invalid-layout]: contradicts

void main() {
    beginInvocationInterlockARB();
    if (gl_FrontFacing)
        endInvocationInterlockARB(); // error[control-flow]: outside all control flow
    beginInvocationInterlockARB(); // error[control-flow]: begun once, and then ended once
}
