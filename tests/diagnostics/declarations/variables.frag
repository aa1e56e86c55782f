#version 450
layout(location = 0) in float depth;
layout(constant_id = 0) const int COUNT = 2;

void empty; // error[invalid-type]: cannot have the type 'void'
float twice; // note: it was declared here
int twice; // error[redeclared-name]: already declared, as a variable
sampler2D loose; // error[invalid-type]: a 'uniform' or a parameter

const float missing; // error[invalid-initializer]: needs an initializer
const float varies = depth; // error[not-constant]: leave out 'const'
const int sequence = (1, 2); // error[not-constant]
const float folded = sqrt(2.0) * vec2(1, 2).y;
float late = depth;

layout(location = 1) in float given = 1.0; // error[invalid-initializer]: 'in' variables
layout(location = 0) out float result = 1.0; // error[invalid-initializer]: 'out' variables

void main() {
    const float read_only = depth;
    read_only = 1.0; // error[not-writable]: 'const'
    int twice;
    float twice; // error[redeclared-name]
    sampler2D local; // error[invalid-type]

    for (int i = 0; i < COUNT; i++) {
        int i; // error[redeclared-name]
    }
    for (int i = 0; i < COUNT; i++) {
        { int i; }
    }
    while (bool more = depth > 0.0) {
        bool more; // error[redeclared-name]
    }
}
