#version 450
#include "expect.glsl"

#define SQUARE mat2(hide(1), 2, 3, 4)
#define TALL mat2x3(hide(1), 2, 3, 4, 5, 6)
#define THREE mat3(hide(1), 0, 5, 2, 1, 6, 3, 4, 0)
#define FOUR mat4(hide(2), 0, 0, 1, 0, 1, 3, 0, 0, 0, 1, 0, 1, 5, 0, 1)

void run_checks() {
    EXPECT(SQUARE * vec2(1, 10) == vec2(31, 42));
    EXPECT(vec2(1, 10) * SQUARE == vec2(21, 43));
    EXPECT(SQUARE * mat2(5, 6, 7, 8) == mat2(23, 34, 31, 46));
    EXPECT(TALL * ivec2(1, 10) == vec3(41, 52, 63));
    EXPECT(TALL * SQUARE == mat2x3(9, 12, 15, 19, 26, 33));
    EXPECT(SQUARE + 1 == mat2(2, 3, 4, 5));
    EXPECT(12 / SQUARE == mat2(12, 6, 4, 3));
    EXPECT(SQUARE / mat2(1, 2, 1, 2) == mat2(1, 1, 3, 2));
    EXPECT(2 * SQUARE - SQUARE == -(-SQUARE));
    EXPECT(SQUARE != mat2(1, 2, 3, 5));
    EXPECT(TALL[hide(1)][hide(2)] == 6);
    EXPECT(transpose(TALL) == mat3x2(1, 4, 2, 5, 3, 6));
    EXPECT(matrixCompMult(SQUARE, SQUARE) == mat2(1, 4, 9, 16));
    EXPECT(outerProduct(vec3(hide(1), 2, 3), vec2(1, 10)) == mat2x3(1, 2, 3, 10, 20, 30));
    EXPECT(determinant(SQUARE) == -2 && determinant(THREE) == 1 && determinant(FOUR) == 1);
    EXPECT(NEAR(vec4(inverse(SQUARE)), vec4(-2, 1, 1.5, -0.5)));
    EXPECT(NEAR(inverse(THREE)[0], vec3(-24, 20, -5)));
    EXPECT(NEAR(inverse(FOUR) * (FOUR * vec4(1, 2, 3, 4)), vec4(1, 2, 3, 4)));

    mat2 m = SQUARE;
    m *= mat2(5, 6, 7, 8);
    EXPECT(m++ == mat2(23, 34, 31, 46) && m == mat2(24, 35, 32, 47));
    vec2 v = vec2(1, 10);
    v *= SQUARE;
    EXPECT(v == vec2(21, 43));
}
