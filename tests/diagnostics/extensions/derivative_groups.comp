#version 450
#extension GL_KHR_compute_shader_derivatives : require

layout(local_size_x = 3, local_size_y = 2, derivative_group_linearKHR) in; // error[invalid-layout]: multiple of 4

void main() {}
