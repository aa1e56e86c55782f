#version 470 // error[version]: there is no GLSL version 470
void main() {}
