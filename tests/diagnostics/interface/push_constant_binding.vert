#version 450
layout(push_constant, set = 0) uniform Push { float a; }; // error[invalid-layout]: no set

void main() {}
