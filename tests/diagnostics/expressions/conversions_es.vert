#version 310 es
float identity(float x) { return x; }
float zero() { return 0; } // error[type-mismatch]: the returned value must be 'float'

void main() {
    float f = 1; // error[type-mismatch]: must be 'float', not 'int'
    uint u = 1; // error[type-mismatch]
    f = f * 2; // error[invalid-operands]: write '2.0' for '2'
    u = u + 1; // error[invalid-operands]
    u = u << 1;
    f = identity(1); // error[no-overload]
    f = max(f, 0); // error[no-overload]: 'max(float, float)'
    f = u > 0u ? f : 0; // error[type-mismatch]
    vec2 v = vec2(1, 2u);
    switch (u) {
    case 0u:
    case 1: // error[type-mismatch]
        break;
    }
}
