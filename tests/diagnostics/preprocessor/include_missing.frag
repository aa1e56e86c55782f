#version 450
#include "absent.glsl" // error[include]: cannot include 'absent.glsl'
void main() { declared_in_the_absent_file(); }
