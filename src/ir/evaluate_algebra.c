// Evaluates geometry and linear algebra.

#include "ir/evaluate.h"

#include <math.h>

static double entry(const Matrix *matrix, uint32_t column, uint32_t row) {
    return matrix->at[column * matrix->rows + row];
}

// sum + x * y
static double add_product(Arithmetic *arithmetic, double sum, double x, double y) {
    return arithmetic_step(arithmetic, sum + arithmetic_step(arithmetic, x * y));
}

static double dot_product(Arithmetic *arithmetic, const Matrix *a, const Matrix *b) {
    double sum = 0;
    for (uint32_t i = 0; i < a->rows; i++)
        sum = add_product(arithmetic, sum, a->at[i], b->at[i]);
    return sum;
}

// result = p * a + q * b
static void blend(Arithmetic *arithmetic, double p, const Matrix *a, double q, const Matrix *b,
                  double *result) {
    for (uint32_t i = 0; i < a->rows; i++)
        result[i] = add_product(arithmetic, arithmetic_step(arithmetic, p * a->at[i]), q, b->at[i]);
}

static Matrix transposed(const Matrix *matrix) {
    Matrix result = {.columns = matrix->rows, .rows = matrix->columns};
    for (uint32_t column = 0; column < result.columns; column++) {
        for (uint32_t row = 0; row < result.rows; row++)
            result.at[column * result.rows + row] = matrix->at[row * matrix->rows + column];
    }
    return result;
}

static void multiply_matrices(Arithmetic *arithmetic, const Matrix *a, const Matrix *b,
                              double *result) {
    for (uint32_t column = 0; column < b->columns; column++) {
        for (uint32_t row = 0; row < a->rows; row++) {
            double sum = 0;
            for (uint32_t i = 0; i < a->columns; i++)
                sum = add_product(arithmetic, sum, entry(a, i, row), entry(b, column, i));
            result[column * a->rows + row] = sum;
        }
    }
}

static double determinant(Arithmetic *arithmetic, const Matrix *matrix);

static double cofactor(Arithmetic *arithmetic, const Matrix *matrix, uint32_t column,
                       uint32_t row) {
    Matrix minor = {.columns = matrix->columns - 1, .rows = matrix->rows - 1};
    uint32_t next = 0;
    for (uint32_t i = 0; i < matrix->columns * matrix->rows; i++) {
        if (i / matrix->rows != column && i % matrix->rows != row)
            minor.at[next++] = matrix->at[i];
    }
    return (column + row) % 2 ? -determinant(arithmetic, &minor) : determinant(arithmetic, &minor);
}

static double determinant(Arithmetic *arithmetic, const Matrix *matrix) {
    if (matrix->rows == 1)
        return matrix->at[0];
    double sum = 0;
    for (uint32_t row = 0; row < matrix->rows; row++)
        sum = add_product(arithmetic, sum, entry(matrix, 0, row),
                          cofactor(arithmetic, matrix, 0, row));
    return sum;
}

static void invert(Arithmetic *arithmetic, const Matrix *matrix, double *result) {
    double divisor = determinant(arithmetic, matrix);
    for (uint32_t i = 0; i < matrix->columns * matrix->rows; i++)
        result[i] = cofactor(arithmetic, matrix, i % matrix->rows, i / matrix->rows) / divisor;
}

static void refract(Arithmetic *arithmetic, const Matrix *incident, const Matrix *normal,
                    double ratio, double *result) {
    double cosine = dot_product(arithmetic, normal, incident);
    double sine_squared = add_product(arithmetic, 1, -cosine, cosine);
    double k =
        add_product(arithmetic, 1, -arithmetic_step(arithmetic, ratio * ratio), sine_squared);
    if (k < 0)
        memset(result, 0, incident->rows * sizeof *result);
    else
        blend(arithmetic, ratio, incident, -add_product(arithmetic, sqrt(k), ratio, cosine), normal,
              result);
}

static double vector_length(Arithmetic *arithmetic, const Matrix *vector) {
    return vector->rows == 1 ? fabs(vector->at[0]) : sqrt(dot_product(arithmetic, vector, vector));
}

void evaluate_algebra(Arithmetic *arithmetic, Op op, const Matrix *operands, double result[16]) {
    const Matrix *a = &operands[0];
    const Matrix *b = &operands[1];
    Matrix other = *a;
    switch (op) {
    case OP_MATRIX_MULTIPLY:
        if (a->columns == 1) // a vector on the left is a row
            other = transposed(a);
        multiply_matrices(arithmetic, &other, b, result);
        break;
    case OP_OUTER_PRODUCT:
        other = transposed(b);
        multiply_matrices(arithmetic, a, &other, result);
        break;
    case OP_TRANSPOSE:
        other = transposed(a);
        memcpy(result, other.at, sizeof other.at);
        break;
    case OP_DETERMINANT:
        result[0] = determinant(arithmetic, a);
        break;
    case OP_INVERSE:
        invert(arithmetic, a, result);
        break;
    case OP_DOT:
        result[0] = dot_product(arithmetic, a, b);
        break;
    case OP_LENGTH:
        result[0] = vector_length(arithmetic, a);
        break;
    case OP_DISTANCE:
        blend(arithmetic, 1, a, -1, b, other.at);
        result[0] = vector_length(arithmetic, &other);
        break;
    case OP_NORMALIZE:
        for (uint32_t i = 0; i < a->rows; i++)
            result[i] = a->at[i] / vector_length(arithmetic, a);
        break;
    case OP_CROSS:
        for (uint32_t i = 0; i < 3; i++) {
            uint32_t j = (i + 1) % 3;
            uint32_t k = (i + 2) % 3;
            double first = arithmetic_step(arithmetic, a->at[j] * b->at[k]);
            result[i] = add_product(arithmetic, first, -b->at[j], a->at[k]);
        }
        break;
    case OP_REFLECT:
        blend(arithmetic, 1, a, arithmetic_step(arithmetic, -2 * dot_product(arithmetic, b, a)), b,
              result);
        break;
    case OP_REFRACT:
        refract(arithmetic, a, b, operands[2].at[0], result);
        break;
    default:
        assert(op == OP_FACE_FORWARD);
        for (uint32_t i = 0; i < a->rows; i++)
            result[i] = dot_product(arithmetic, &operands[2], b) < 0 ? a->at[i] : -a->at[i];
        break;
    }
}
