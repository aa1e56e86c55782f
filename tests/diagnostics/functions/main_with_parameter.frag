#version 450
void main(out vec4 color) {} // error[entry-point]: must be 'void main()'
