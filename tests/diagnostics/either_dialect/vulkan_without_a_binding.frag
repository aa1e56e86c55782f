#version 450
layout(push_constant) uniform Pushed { vec4 tint; };
uniform sampler2D first; // error[missing-layout]: needs a binding
uniform sampler2D second; // error[missing-layout]: needs a binding

void main() {}
