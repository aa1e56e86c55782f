// contains: OpFMul %v3float
// lacks: OpMatrixTimesMatrix
// contains: OpCompositeConstruct %mat2v3float %\w+ %\w+\nOpStore %each %
// contains: OpOuterProduct %mat2v3float %column %row\nOpStore %outer %
// contains: OpTranspose %mat3v2float %tall\nOpStore %flipped %
// contains: MatrixInverse %square\nOpStore %inverted %
// contains: Determinant %square\nOpStore %volume %
#version 450

void test(const mat2x3 tall, const mat3 square, const vec3 column, const vec2 row) {
    mat2x3 each = matrixCompMult(tall, tall);
    mat2x3 outer = outerProduct(column, row);
    mat3x2 flipped = transpose(tall);
    mat3 inverted = inverse(square);
    float volume = determinant(square);
}

void main() {
    test(mat2x3(1), mat3(2), vec3(3), vec2(4));
}
