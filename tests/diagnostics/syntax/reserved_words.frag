#version 450
float input; // error[reserved-name]: 'input' is a reserved word
float filter; // error[reserved-name]
float half; // error[reserved-name]
float common; // error[reserved-name]
float inputs, filtered, halfway;

float gl_mine; // error[reserved-name]: start with 'gl_'
void gl_function() {} // error[reserved-name]
void takes(int gl_parameter) {} // error[reserved-name]
struct gl_Struct { int x; }; // error[reserved-name]
struct Holder { int x; int gl_member; }; // error[reserved-name]
float glow, GL_upper;

void main() {
    float gl_FragCoord; // error[reserved-name]
    input = filter; // Each word is reported once.
}
