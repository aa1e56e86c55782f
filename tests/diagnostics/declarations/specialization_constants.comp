#version 450
layout(constant_id = 0) const int COUNT = 4; // note: it is taken here
layout(constant_id = 1) const bool FAST = true;
const int DOUBLED = COUNT * 2;

layout(constant_id = 0) const int AGAIN = 1; // error[overlap]: id 0 is already taken
layout(constant_id = 2) const vec2 VECTOR = vec2(1); // error[invalid-layout]: only a scalar
layout(constant_id = 3) const int DERIVED = COUNT; // warning[not-constant]: computed from defaults
layout(constant_id = 4) int VARIABLE = 1; // error[invalid-layout]: a plain global variable
layout(constant_id = -1) const int NEGATIVE = 1; // error[invalid-argument]: not -1
layout(local_size_x = COUNT) in; // error[not-constant]: without specialization

layout(constant_id = 10) gl_MaxClipDistances;
const int BUFFERS = gl_MaxDrawBuffers;
layout(constant_id = 11) gl_MaxDrawBuffers; // error[invalid-layout]: has not been used yet

void main() {
    layout(constant_id = 5) const int LOCAL = 1; // error[invalid-layout]: a local variable
    float a[DOUBLED], b[DOUBLED];
    a[7] = b[0];
    a = b; // error[invalid-operands]: sized by a specialization constant
    a == b; // error[invalid-operands]: sized by a specialization constant
}
