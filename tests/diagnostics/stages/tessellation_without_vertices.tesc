#version 450
void main() {} // error[missing-layout]: 'layout(vertices = 3) out;'
