#version 450 es // error[version]: has no profile 'es'
void main() {}
