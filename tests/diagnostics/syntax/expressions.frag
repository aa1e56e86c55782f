#version 450
void main() {
    float a = 1.0;
    float list[2];
    a = ; // error[syntax]: expected an expression, found ';'
    a = a + * a; // error[syntax]: expected an expression, found '*'
    a = a + - a;
    a = (a + 1.0; // error[syntax]: expected ')'
    a = a + 1.0); // error[syntax]: expected ';'
    a = max(a, ); // error[syntax]: expected an expression
    a = max(a a); // error[syntax]: expected ')'
    a = list[0; // error[syntax]: expected ']'
    a = list[]; // error[syntax]: the index is missing
    a = a > 0.0 ? a; // error[syntax]: expected ':'
    a = a.; // error[syntax]: expected a name
    a = {1.0}; // error[syntax]: expected an expression
    a = (float)1; // error[unavailable]: as in 'float(x)'

    // Checking goes on after all of that.
    a = true; // error[type-mismatch]
}
