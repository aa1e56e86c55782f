#version 450
#extension GL_KHR_cooperative_matrix : require
layout(constant_id = 0) const int ROWS = 0;
coopmat<float, 3, ROWS, 8, 0> specialized;
coopmat<float, 77, 8, 8, 0> scoped; // error[invalid-argument]: scope
coopmat<float, 3, 8, 0, 0> empty; // error[invalid-argument]: size
void main() {}
