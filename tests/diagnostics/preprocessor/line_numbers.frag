#version 450
// The lines that '#line' names are the ones reported.
void main() {
#line 8
    int moved = 1.5;
    // The line above counts as the eighth.

    // error[type-mismatch]
}
