#version 310 // error[version]: must be written '310 es'
void main() {}
