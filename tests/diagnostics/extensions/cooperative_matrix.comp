#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define MATRIX(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_Matrix##use>
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint size; float values[]; };

coopmat<float, 3, 8> few; // error[invalid-type]: 'coopmat<type, scope, rows, columns, use>'
coopmat<vec2, 3, 8, 8, 0> vectors; // error[invalid-type]: must be numbers, not 'vec2'
coopmat<float, 3, size, 8, 0> varies; // error[not-constant]: a type's parameter
coopmat<float, 3, 8, 8, 5> unknown_use; // error[invalid-argument]: a matrix's use
vec4<float> plain; // error[invalid-type]: takes no parameters
shared MATRIX(8, 8, UseA) together; // error[invalid-type]: 'shared' variables

void main() {
    MATRIX(16, 8, UseA) a;
    MATRIX(8, 16, UseB) b;
    MATRIX(16, 16, UseAccumulator) c;
    MATRIX(8, 8, UseAccumulator) small;
    float local[128];

    coopMatLoad(a, values, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(a, values, 0, 8); // error[no-overload]: takes 5 arguments here, not 4
    coopMatLoad(local, values, 0, 8, 0); // error[invalid-argument]: a cooperative matrix
    coopMatLoad(a, local, 0, 8, 0); // error[invalid-argument]: 'buffer' or 'shared' memory
    coopMatLoad(a, values, 0.5, 8, 0); // error[type-mismatch]: the first element's index
    coopMatStore(c, values, 0, 8, int(size)); // error[not-constant]: the layout

    c = coopMatMulAdd(a, b, c) * 2.0 + c;
    coopMatMulAdd(b, a, c); // error[invalid-argument]: the uses A, B and accumulator
    coopMatMulAdd(a, b, small); // error[invalid-argument]: MxK, KxN and MxN
    c + small; // error[invalid-operands]
    c + 1.0; // error[invalid-operands]

    MATRIX(8, 8, UseAccumulator)(c); // error[invalid-constructor]: cannot be made from
    MATRIX(16, 8, UseB)(a); // error[invalid-constructor]: only an accumulator
    MATRIX(8, 8, UseA)(small); // error[unavailable]: GL_NV_cooperative_matrix2
}
