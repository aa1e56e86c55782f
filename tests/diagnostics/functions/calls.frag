#version 450
layout(location = 0) in float depth;
layout(binding = 0, r32f) uniform readonly image2D picture;

void scale(vec2 v, float by) {} // note: this one takes (vec2, float)
void fill(out float x) { x = 0.0; }
void change(inout float x) {}
void either(int a, float b) {}
void either(float a, int b) {}
void wide(float x) {}
void wide(double x) {}
void any_image(image2D i) {} // note: the parameter is here
void read_image(readonly coherent image2D i) {}

void main() {
    int i; float f; double d; vec2 v;

    scale(ivec2(1), 2);
    scale(v); // error[no-overload]: no 'scale' takes (vec2)
    scale(v, f, f); // error[no-overload]
    scale(f, v); // error[no-overload]: takes (float, vec2)
    scale(v, d); // error[no-overload]
    scale(unknown, f); // error[undeclared-name]

    fill(d); fill(v.y); change(f);
    fill(i); // error[no-overload]
    change(d); // error[no-overload]
    fill(1.0); // error[not-writable]: a constant
    change(f + f); // error[not-writable]
    fill(depth); // error[not-writable]: an input
    f = fill(f); // error[type-mismatch]: not 'void'

    either(1, 1.0); wide(1);
    either(1, 1); // error[ambiguous-call]: more than one 'either' fits (int, int)

    read_image(picture);
    any_image(picture); // error[invalid-argument]: a memory qualifier that its parameter lacks
}
