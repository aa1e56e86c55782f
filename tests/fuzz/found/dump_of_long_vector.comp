#version 450
#extension GL_EXT_long_vector : require
// wgsl refuses: WGSL has no
const vector<float, 8> zeros = vector<float, 8>(0);
void main() {}
// options: --stage=comp
