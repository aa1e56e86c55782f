// contains: OpVectorExtractDynamic %float %\w+ %index$
// contains: OpVariable %_ptr_Private__arr_float_uint_3 Private %
#version 450

const float WEIGHTS[3] = float[](0.25, 0.5, 0.25);

float pick(const vec4 v, const mat2 m, const int index) {
    return (v + v)[index] + (m * m)[index].x + WEIGHTS[index];
}

void main() {
    pick(vec4(1), mat2(2), 1);
}
