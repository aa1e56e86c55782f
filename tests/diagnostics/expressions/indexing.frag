#version 450
layout(binding = 0) buffer Data { float values[]; };
const int COUNT = 3;

void main() {
    float list[COUNT]; vec2 v; mat2x3 m; float f; int i;

    list[COUNT - 1]; list[i]; list[2u]; v[1]; m[1][2]; values[1000];
    list[COUNT]; // error[invalid-index]: the index 3 is out of range for 'float[3]'
    list[-1]; // error[invalid-index]: the index -1
    values[-1]; // error[invalid-index]
    v[2]; // error[invalid-index]
    m[2]; // error[invalid-index]: 'mat2x3'
    m[0][3]; // error[invalid-index]: 'vec3'
    list[f]; // error[invalid-index]: convert it with 'int(...)'
    list[true]; // error[invalid-index]: not 'bool'
    list[ivec2(0)]; // error[invalid-index]: not 'ivec2'
    f[0]; // error[invalid-index]: 'float' cannot be indexed
}
