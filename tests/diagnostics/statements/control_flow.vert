#version 450
void main() {
    int n = 1;
    if (n) {} // error[type-mismatch]: compare it, as with '!= 0'
    if (n = 1) {} // error[type-mismatch]: to compare, write '=='
    if (bvec2(true)) {} // error[type-mismatch]: 'any' or 'all'
    while (1) {} // error[type-mismatch]: a condition must be 'bool'
    while (int left = n) {} // error[type-mismatch]: a condition must be 'bool'
    for (; 1.0;) {} // error[type-mismatch]
    do {} while (n); // error[type-mismatch]

    break; // error[control-flow]: inside a loop or a switch
    continue; // error[control-flow]: inside a loop
    discard; // error[wrong-stage]: it is for fragment shaders
    while (n > 0) {
        if (n == 1) break;
        switch (n) {
        default:
            continue;
        }
    }
}
