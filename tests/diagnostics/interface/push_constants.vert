#version 450
layout(push_constant) uniform First { float a; }; // note: the other is here
layout(push_constant) uniform Second { float b; }; // error[invalid-interface]: only one
layout(push_constant) buffer Stored { float c; }; // error[invalid-layout]: 'push_constant'
layout(push_constant) uniform sampler2D map; // error[invalid-layout]: a variable

void main() {}
