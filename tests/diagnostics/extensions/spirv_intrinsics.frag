#version 450
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 81) float extract(vec4 whole, spirv_literal int index);
spirv_instruction(id = 1) void undefine(spirv_by_reference float x);

spirv_instruction(set = "GLSL.std.450") void a(); // error[invalid-qualifier]: needs an 'id'
spirv_instruction(id = 1, set = 2) void b(); // error[invalid-qualifier]: expected a string
spirv_instruction(id = 1, name = "c") void c(); // error[invalid-qualifier]: expected one 'id'
spirv_instruction(id = 70000) void d(); // error[invalid-argument]: to 65535
spirv_instruction(id = 1) void e(spirv_literal vec2 v); // error[invalid-qualifier]: only a scalar
spirv_instruction(id = 1) void f() {} // error[redeclared-name]: already defined
void g(spirv_literal int i) {} // error[invalid-qualifier]: only a 'spirv_instruction'
layout(constant_id = 0) const int late = 1;
spirv_decorate(1, late) float h; // error[not-constant]: without specialization
spirv_decorate_id(1, h + 1) float i; // error[not-constant]: a whole global variable
spirv_decorate_string(5635) float j; // error[invalid-qualifier]: needs a string
spirv_decorate(capabilities = [1]) float k; // error[invalid-qualifier]: needs a number
spirv_decorate(0) const float l = 1; // error[invalid-qualifier]: needs a variable
struct M { spirv_decorate_id(1, late) float m; }; // error[invalid-qualifier]: to a member
spirv_execution_mode(9) float n; // error[invalid-qualifier]: does not apply
spirv_storage_class(6, 1) float o; // error[invalid-qualifier]: at most 0 operands
layout(binding = 0) buffer P { spirv_type(id = 20) p; }; // error[invalid-type]: spirv_type(id = 20)
spirv_type(id = 20) q = spirv_type(id = 20)(1); // error[invalid-constructor]

void main() {
    float x = extract(gl_FragCoord, 1);
    extract(gl_FragCoord, int(x)); // error[not-constant]: must be constant
    undefine(x);
    spirv_execution_mode(9); // error[invalid-qualifier]: at file scope
    spirv_storage_class(6) float r; // error[invalid-qualifier]: a local variable
    undefine(x + 1.0); // error[invalid-argument]: must be a variable
}
