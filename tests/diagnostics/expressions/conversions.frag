#version 450
struct A { int x; };
struct B { int x; };

void main() {
    uint from_int = 1;
    float from_uint = 1u;
    dvec2 from_ivec = ivec2(1);
    dmat2 from_mat = mat2(1);

    int truncated = 1.5; // error[type-mismatch]: convert it with 'int(1.5)'
    int signed_again = 1u; // error[type-mismatch]: must be 'int', not 'uint'
    float narrowed = 1.0lf; // error[type-mismatch]: must be 'float', not 'double'
    bool truth = 1; // error[type-mismatch]: write 'true'
    float number = true; // error[type-mismatch]
    vec3 spread = 0.0; // error[type-mismatch]: 'vec3(0.0)'
    vec3 shorter = vec4(1); // error[type-mismatch]: 'vec4(1).xyz'
    float single = vec2(1); // error[type-mismatch]: 'vec2(1).x'
    vec4 longer = vec3(1); // error[type-mismatch]: 'vec4(vec3(1), 1)'
    vec4 much_longer = vec2(1); // error[type-mismatch]: 'vec4(vec2(1), 0, 1)'
    mat3 smaller = mat4(1); // error[type-mismatch]: 'mat3(mat4(1))'
    float list[2] = int[2](1, 2); // error[type-mismatch]: not 'int[2]'
    A other = B(1); // error[type-mismatch]: must be 'A', not 'B'

    // A variable with a faulty initializer keeps its type.
    truncated = shorter.x; // error[type-mismatch]: the assigned value must be 'int'
}
