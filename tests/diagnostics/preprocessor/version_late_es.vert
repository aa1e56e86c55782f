// Only desktop GLSL lets anything come before the version.
#version 310 es // error[version]: must be on the first line
void main() {}
