#version 450
#define SQUARE(x) ((x) * (x))
void main() {
    float area = SQUARE(2.0; // error[unterminated]: the macro 'SQUARE' lack their ')'
}
