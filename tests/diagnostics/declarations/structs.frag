#version 450
struct Point { float x, y; };
struct Point { int x; }; // error[redeclared-name]: already declared, as a type
struct Twice { int a; float a; }; // error[redeclared-name]: already a member named 'a'
struct Initialized { int a = 1; }; // error[invalid-initializer]: cannot have an initializer
struct Constant { const int a; }; // error[invalid-qualifier]: a member of a struct
struct Flat { flat int a; }; // error[invalid-qualifier]: a member of a struct
struct Placed { layout(offset = 0) int a; }; // error[invalid-layout]: a member of a struct
struct Exact { highp float a; };
struct Open { int a; float list[]; }; // error[array-size]: 'list' needs a size
struct Hollow { int a; void b; }; // error[invalid-type]: the type 'void'
struct Itself { int a; Itself next; }; // error[undeclared-name]
struct Outer { struct Inner { int a; } inner; }; // error[invalid-type]: inside a struct
struct Line { Point from, to; };
struct Method { int a; int get(); }; // error[syntax]: expected a member

void main() {
    struct Point { int shadows; } local;
    Open open;
    open.list[0] = 1.0; // The faulty member raises no second error.
    Hollow(1, 2);
}
