#version 300 es // error[unsupported]: for OpenGL only
void main() {}
