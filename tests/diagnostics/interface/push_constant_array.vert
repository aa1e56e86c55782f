#version 450
layout(push_constant) uniform Push { float a; } push[2]; // error[invalid-interface]: be arrays

void main() {}
