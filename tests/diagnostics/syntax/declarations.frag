#version 450
float; ;
float 2d; // error[syntax]: expected a name
float in; // error[syntax]: that is a keyword; choose another name
float first, ; // error[syntax]: expected a name
layout() in vec4 empty; // error[syntax]: expected a layout qualifier
layout(location = 0 in vec4 open; // error[syntax]: expected ')'
struct Empty {}; // error[syntax]: at least one member
struct Nameless { float; float x; }; // error[syntax]: a member, with a type and a name
precision float; // error[syntax]: 'highp', 'mediump' or 'lowp'
void stray_comma(int a, ) {} // error[syntax]: expected a type
void without_body() return; // error[syntax]: '{' or ';'
void by_reference(float &x) {} // error[syntax]: make the parameter 'inout'
without_result() {} // error[syntax]: starts with the type of its result
first = 1.0; // error[syntax]: a statement must be inside a function
return; // error[syntax]: a declaration or a function
} // error[syntax]: a declaration or a function

// Names from faulty declarations raise no further errors.
void main() {
    first = open.x + empty.x;
    stray_comma(1);
}
