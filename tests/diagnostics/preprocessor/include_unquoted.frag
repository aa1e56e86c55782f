#version 450
#include common.glsl // error[include]: in quotes or angle brackets
void main() {}
