#version 450
void main() {
    int n = 0;
    if n > 0 { n = 1; } // error[syntax]: expected '('
    if (n > 0 { n = 1; } // error[syntax]: expected ')'
    if () n = 1; // error[syntax]: expected an expression
    n = 2;
    else n = 3; // error[syntax]: this 'else' has no 'if'
    for (int i = 0; i < 2) n++; // error[syntax]: expected ';'
    for (int i = 0, i < 2, i++) n++; // error[syntax]
    for (;;) break;
    while (bool more = n > 0) n--;
    while (bool more) n--; // error[syntax]: expected '='
    switch (n) n++; // error[syntax]: expected '{'
    switch (n) {
    case 0; // error[syntax]: expected ':'
    default:
        break;
    }
    break 2; // error[syntax]: expected ';'
}
