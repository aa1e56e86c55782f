#version 450
struct Pair { int a; float b; };

vec2 vector = {1, 2.0,};
mat2 matrix = {{1, 2}, vec2(3, 4)};
Pair pairs[] = {{1, 2}, Pair(3, 4)};
float grid[][] = {{1, 2}, {3, 4}};

float scalar = {1.0}; // error[invalid-initializer]: no parts to put in braces
vec3 too_few = {1, 2}; // error[invalid-constructor]: needs 3 values, not 2
vec2 too_many = {1, 2, 3}; // error[invalid-constructor]: needs 2 values, not 3
vec4 merged = {vec3(1), 1}; // error[invalid-constructor]
mat2 flattened = {1, 2, 3, 4}; // error[invalid-constructor]
Pair swapped = {1.5, 2}; // error[type-mismatch]: must be 'int'
float ragged[][] = {{1, 2}, {3}}; // error[invalid-constructor]: needs 2 values, not 1
vec2 zero = {}; // error[unavailable]: GL_EXT_null_initializer

void main() {}
