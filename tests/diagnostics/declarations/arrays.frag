#version 450
layout(binding = 0) uniform Settings { int count; };

float zero[0]; // error[array-size]: not 0
float negative[-1]; // error[array-size]: not -1
float huge[0x80000000u]; // error[array-size]: not 2147483648
float fractional[2.0]; // error[type-mismatch]: must be an integer
float varies[count]; // error[not-constant]: an array's size must be a constant expression
float computed[max(1, 2) * 2u];
void nothing[2]; // error[invalid-type]: no arrays of 'void'
float inner_open[2][]; // error[array-size]: needs a size
float outer_open[][2];
float mismatched[3] = float[](1, 2); // error[type-mismatch]: must be 'float[3]', not 'float[2]'

float open[], grown[], shrunk[], retyped[], sized[2];
void takes(float list[2]) {}

void early() {
    open[7] = grown[3] + shrunk[3]; // note: the index is here
    open[count]; // error[array-size]: before a variable can index it
    open.length(); // error[array-size]: no size yet
    takes(open); // error[invalid-type]: can only be indexed
    open = sized; // error[invalid-operands]: has no size
}

float grown[4];
float shrunk[3]; // error[array-size]: has 3 elements, but is indexed with 3
int retyped[4]; // error[redeclared-name]
float sized[2]; // error[redeclared-name]

void main() {
    grown[count] = grown.length();
    grown[4]; // error[invalid-index]
}
