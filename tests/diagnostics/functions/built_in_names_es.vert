#version 310 es
float sin(float x) { return x; } // error[redeclared-name]: a built-in function
int max(int a, int b, int c); // error[redeclared-name]: redeclared or overloaded

// This version has no such built-in function.
float fma(float a, float b, float c) { return a * b + c; }

void main() {}
