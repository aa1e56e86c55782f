#version 450
void defaulted(float x = 1.0) {} // error[invalid-initializer]: a default value
void unsized(float list[]) {} // error[array-size]: needs a size
void sized(float list[2], float[2]) {}
void named_void(void x) {} // error[invalid-type]: the type 'void'
void late_void(int x, void) {} // error[invalid-type]
void only_void(void) {}
void twice(int x, int x) {} // error[redeclared-name]
void shadowed(int x) { int x; } // error[redeclared-name]
void nested(int x) { { int x; } }

void constant_output(const out float x) {} // error[invalid-qualifier]: cannot be 'const'
void constant_input(const in highp float x) {}
void opaque_output(out sampler2D x) {} // error[invalid-qualifier]: an output parameter
void stored(uniform float x) {} // error[invalid-qualifier]: 'uniform' does not apply
void interpolated(flat int x) {} // error[invalid-qualifier]: 'flat' does not apply
void placed(layout(location = 0) int x) {} // error[invalid-layout]: a parameter
void guarded(readonly float x) {} // error[invalid-qualifier]: no memory qualifiers
void guarded_image(readonly image2D x) {}

float[] unsized_result(); // error[invalid-function]: cannot return 'float[]'
float[2] sized_result();
sampler2D opaque_result(); // error[invalid-function]: cannot return 'sampler2D'
out float stored_result(); // error[invalid-qualifier]: a function's result
precise highp float precise_result();

int agreed(int x); // note: it was declared here
float agreed(int x); // error[invalid-function]: another result
int agreed(out int x); // error[invalid-function]: another qualifier
int agreed(in int renamed);
float agreed(float x);

void defined_twice() {} // note: it was defined here
void defined_twice();
void defined_twice() {} // error[redeclared-name]: already defined

float taken;
void taken() {} // error[redeclared-name]: already declared, as a variable
float only_void; // error[redeclared-name]: already declared, as a function

void main() {
    void inner() {} // error[invalid-function]: inside another
}
