#version 450
// options: -DSIZE=0 -DSCALE=2.0
#define SCALE 2.0
#define SIZE 4 // error[invalid-macro]: already defined differently

void main() {}
