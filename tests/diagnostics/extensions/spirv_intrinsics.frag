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
spirv_decorate(0) float g; // error[unsupported]: 'spirv_decorate' is not supported

void main() {
    float x = extract(gl_FragCoord, 1);
    extract(gl_FragCoord, int(x)); // error[not-constant]: must be constant
    undefine(x);
    undefine(x + 1.0); // error[invalid-argument]: must be a variable
}
