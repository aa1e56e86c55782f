#version 450
void main() {
    uint u = 0xFFFFFFFFu + 4294967295U + 0777u;
    int i = 0xFFFFFFFF + 0XaB;
    double f = 1. + .5 + 1e3 + 1.5E-3f + 09.5 + 2.0lf + 2.0LF;

    i = 0x; // error[invalid-literal]: has no digits
    i = 089; // error[invalid-literal]: is octal
    i = 4294967296; // error[invalid-literal]: too large
    u = 0x100000000u; // error[invalid-literal]: too large
    i = 12px; // error[invalid-literal]: unknown suffix
    i = 0b101; // error[invalid-literal]
    f = 1f; // error[invalid-literal]: needs a decimal point
    f = 1e; // error[invalid-literal]: lacks its exponent
    f = 1.0e+; // error[invalid-literal]: lacks its exponent
    f = 1.0u; // error[invalid-literal]: unknown suffix
    f = 1.0fl; // error[invalid-literal]: unknown suffix
    f = 1.0hf; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_float16
    f = 1l; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_int64
    i = 1s; // error[unavailable]: GL_EXT_shader_explicit_arithmetic_types_int16
    i = "one"; // error[syntax]: a string can only be
}
