#version 430
#extension GL_ARB_compute_variable_group_size : require
// options: --dialect opengl
layout(local_size_variable) in; // note
layout(local_size_y = 2) in; // error[invalid-layout]: cannot go together
shared float values[gl_LocalGroupSizeARB.x]; // error[not-constant]
shared float total;
void main() {
    atomicCompSwap(total, 1.0, 2.0); // error[unavailable]: GL_INTEL_shader_atomic_float_minmax
}
