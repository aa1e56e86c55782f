#version 450
#define NONE() 0
#define ONE(a) a
#define TWO(a, b) a + b // note: it is defined here
#define JOIN(a, b) a##b
#define HALF 0.5

void main() {
    int x = NONE() + ONE((1, 2)) + TWO(1, 2) + JOIN(1, 2);
    x = NONE(1); // error[invalid-macro]: takes 0 arguments, not 1
    x = ONE(1, 2); // error[invalid-macro]: takes 1 argument, not 2
    x = TWO(1); // error[invalid-macro]: takes 2 arguments, not 1
    x = JOIN(x, +); // error[invalid-macro]: pasting 'x' and '+'
    x JOIN(+, =) 1;

    // A fault in a macro's body is reported where the macro is used.
    x = HALF; // error[type-mismatch]
}
