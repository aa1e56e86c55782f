#version 450
#define EIGHT(Type) Type a, b, c, d, e, f, g, h;
struct A { EIGHT(float) };
struct B { EIGHT(A) };
struct C { EIGHT(B) };
struct D { EIGHT(C) };
struct E { EIGHT(D) };
struct F { EIGHT(E) }; // error[limit]: nested ones too
void main() {}
