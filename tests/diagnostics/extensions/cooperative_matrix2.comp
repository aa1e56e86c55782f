#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float values[]; };

float add(const in float a, const in float b) { return a + b; }
float add_integers(const in int a, const in int b) { return a + b; }
float larger(float a, float b) { return max(a, b); }
float halve(const in uint row, const in uint column, const in float x) { return x / 2.0; }
float blend(const in float a, const in float b, const in float x) { return mix(a, b, x); }

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> sum;
    coopmat<float, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b;
    const int ROWS = gl_CooperativeMatrixReduceRowNV;

    coopMatReduceNV(sum, sum, ROWS, add);
    coopMatReduceNV(sum, sum, ROWS, larger); // error[invalid-argument]: each 'const'
    coopMatReduceNV(sum, sum, gl_CooperativeMatrixReduce2x2NV, add); // error[invalid-argument]: does not suit
    coopMatReduceNV(b, b, ROWS, add); // error[invalid-argument]: must be accumulators
    coopMatReduceNV(sum, sum, ROWS, halve); // error[invalid-argument]: takes 2 values
    coopMatReduceNV(sum, sum, ROWS, add_integers); // error[invalid-argument]: two components
    coopMatPerElementNV(sum, sum, halve);
    coopMatPerElementNV(sum, sum, blend); // error[invalid-argument]: a row and a column
    coopMatTransposeNV(b, sum);
    coopMatTransposeNV(sum, b); // error[invalid-argument]: transposes only to

    tensorLayoutNV<2> grid = createTensorLayoutNV(2);
    tensorLayoutNV<0> none; // error[invalid-type]: from 1 to 5 dimensions
    tensorLayoutNV<6> many; // error[invalid-type]: from 1 to 5 dimensions
    setTensorViewStrideNV(grid, 1, 1); // error[invalid-argument]: must be a tensor view
    tensorViewNV<2, (values[0] == 0.0)> view; // error[not-constant]: a type's parameter
    grid = setTensorLayoutDimensionNV(grid, 16, 8);
    setTensorLayoutDimensionNV(grid, 16); // error[no-overload]: takes 3 arguments here, not 2
    coopMatLoadTensorNV(sum, values, 0, grid);
    coopMatLoadTensorNV(sum, values, 0, 1); // error[invalid-argument]: a tensor layout
    coopMatLoadTensorNV(sum, values, 0, grid, blend); // error[invalid-argument]: a reference
}
