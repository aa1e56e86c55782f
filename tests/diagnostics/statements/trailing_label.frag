#version 450
// This version allows what others forbid.
void main() {
    switch (1) { // warning[control-flow]: no statement after it
    case 1: // note: the label is here
    }
}
