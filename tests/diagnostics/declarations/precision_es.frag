#version 310 es
layout(binding = 0) uniform sampler2D flat_map;
layout(binding = 1) uniform sampler3D volume; // error[precision]: 'precision highp sampler3D;'
layout(binding = 2) uniform highp sampler2DShadow shadows;
int has_default;
mediump vec2 says_so;

void scoped() {
    precision mediump float;
    float inside;
}

vec2 outside; // error[precision]: add 'precision highp float;'
float reported_once;

precision highp int;
precision highp uint; // error[precision]: only 'float', 'int' and opaque types
precision highp vec2; // error[precision]
precision highp float[2]; // error[precision]
precision flat float; // error[precision]: expected 'highp', 'mediump' or 'lowp'
highp bool truth; // error[precision]: 'bool' cannot have a precision
struct Point { int x; };
lowp Point point; // error[precision]: 'Point' cannot have a precision
layout(binding = 3) highp uniform Block { int x; }; // error[precision]: a block

int agreed(highp int x);
int agreed(lowp int x); // error[invalid-function]: another qualifier

void main() {}
