#version 450
void nothing() { return; }
void something() { return 1; } // error[type-mismatch]: cannot return a value
void forwarded() { return nothing(); } // error[type-mismatch]: cannot return a value
float bare() { return; } // error[type-mismatch]: 'bare' must return 'float'
float converted() { return 1; }
int truncated() { return 1.5; } // error[type-mismatch]: the returned value must be 'int'
float forgotten() {} // error[invalid-function]: never returns its 'float'

void main() {}
