#version 450
void direct() { direct(); } // error[recursion]: makes 'direct' call itself

void second();
void first() { second(); }
void second() { first(); } // error[recursion]: makes 'first' call itself

void unreached() { unreached(); } // error[recursion]

void overloaded(int x) {}
void overloaded(float x) { overloaded(1); }

void absent(); // note: it is declared here
void absent_and_unused();

void main() {
    direct();
    first();
    overloaded(1.0);
    absent(); // error[invalid-function]: called, but never defined
}
