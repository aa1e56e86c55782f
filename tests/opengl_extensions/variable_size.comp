#version 430
#extension GL_ARB_compute_variable_group_size : require
#extension GL_NV_shader_atomic_float : require
#extension GL_INTEL_shader_atomic_float_minmax : require
// refused: only GLSL for OpenGL has
// writes: layout\(local_size_variable\) in;
// writes: atomicCompSwap\(total, 1.0, 2.0\)
layout(local_size_variable) in;
layout(std430, binding = 0) buffer Sums { float total; };
void main() {
    atomicAdd(total, float(gl_LocalGroupSizeARB.x));
    atomicMin(total, 3.0);
    atomicCompSwap(total, 1.0, 2.0);
}
