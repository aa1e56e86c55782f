#version 460
layout(constant_id = 0) const int MODE = 5;
const int TWO = 2;

void main() {
    int n = 1;
    switch (1.0) {} // error[type-mismatch]: needs an integer, not 'float'
    switch (true) {} // error[type-mismatch]: not 'bool'
    switch (ivec2(0)) {} // error[type-mismatch]: not 'ivec2'
    switch (n) {}

    switch (n) { // error[control-flow]: add 'break;'
        n++; // error[control-flow]: must start with 'case' or 'default'
    case TWO: // note: it is here
    case 3u:
    case 1 + 1: // error[control-flow]: already has this label
    case 3: // error[control-flow]: already has this label
    case n: // error[not-constant]: a constant expression
    case MODE: // error[not-constant]: without specialization
    case 1.5: // error[type-mismatch]: must be an integer
    default:
        continue; // error[control-flow]: inside a loop
    default: // error[control-flow]: already has this label
        if (n > 0) {
        case 7: // error[control-flow]: directly inside a switch
            break;
        }
    case 8: // note: the label is here
    }
    default: // error[control-flow]: directly inside a switch
}
