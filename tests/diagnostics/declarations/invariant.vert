#version 450
layout(location = 0) in vec4 position;
layout(location = 0) out vec4 early;
layout(location = 1) out vec4 late;
float plain;
const float CONSTANT = 1.0;

invariant gl_Position, early;
precise plain;
invariant position; // error[invalid-qualifier]: only an output
invariant plain; // error[invalid-qualifier]: only an output
invariant unknown; // error[undeclared-name]
precise CONSTANT; // error[misused-name]: a constant, not a variable
flat early; // error[invalid-qualifier]: only 'invariant' and 'precise' can be added

void main() {
    late = position;
    invariant early; // error[invalid-qualifier]: only at file scope
}

invariant late; // error[invalid-qualifier]: after it is used
