#version 450
#extension GL_EXT_null_initializer : require
layout(local_size_x = 1) in;
shared vec4 tile[4] = {};
shared vec2 given = {1.0, 2.0}; // error[invalid-initializer]: 'shared' variables
float open[] = {}; // error[invalid-initializer]: 'float[]' has no zero

void main() {}
