// contains: OpMatrixTimesVector %v3float %m %right\nOpStore %column %
// contains: OpVectorTimesMatrix %v2float %left %m\nOpStore %row %
// contains: OpMatrixTimesMatrix %mat4v3float %m %n\nOpStore %chained %
// contains: OpMatrixTimesScalar %mat2v3float %m %k\nOpStore %scaled %
// contains: OpVectorTimesScalar %v3float %left %k\nOpStore %longer %
// contains: OpFDiv %v3float
// contains: OpFNegate %v2float
#version 450

void test(const mat2x3 m, const mat4x2 n, const vec2 right, const vec3 left, const float k) {
    vec3 column = m * right;
    vec2 row = left * m;
    mat4x3 chained = m * n;
    mat2x3 scaled = k * m;
    vec3 longer = k * left;
    mat2x3 divided = k / m;
    mat4x2 negated = -n;
}

void main() {
    test(mat2x3(1), mat4x2(2), vec2(3), vec3(4), 5);
}
