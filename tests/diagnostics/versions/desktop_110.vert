// options: --dialect opengl
#version 110
attribute int count; // error[unavailable]: an integer input or output
attribute vec4 weights[2]; // error[unavailable]: an array of vertex inputs
uniform float scale = 2.0; // error[unavailable]: needs GLSL 1.20
struct Outer { struct Inner { float x; } inner; };
varying Inner record; // error[unavailable]: a struct between stages
float lowp, precision, case, invariant;

// Functions and variables have names of their own.
float shade;
float shade(float x) { return x * shade; }
struct shade { int x; }; // error[redeclared-name]: already declared

void main() {
#pragma optimize(off) // error[invalid-directive]: outside functions
    float later(float x);
    float sin = sin(later(1.0));
    float one = 1; // error[type-mismatch]: must be 'float'
    mat2(gl_NormalMatrix); // error[unavailable]: making a matrix from a matrix
    float[2] pair; // error[unavailable]: a size after a type
    gl_LightSourceParameters light = gl_LightSource[0];
    gl_FrontColor = light.diffuse * gl_FrontMaterial.diffuse;
    gl_Fog.density = 1.0; // error[not-writable]: uniform
    gl_TexCoord[32]; // error[invalid-index]: at most 32
    gl_FogFragCoord = noise1(gl_Vertex); // warning[unavailable]: gives zero
    gl_Position = ftransform();
}

float later(float x) { return x; }
