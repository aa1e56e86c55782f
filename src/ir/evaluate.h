// The one constant evaluator.
#ifndef SWZ_IR_EVALUATE_H
#define SWZ_IR_EVALUATE_H

#include "ir/constants.h"

// The result of an operation on constants, or 0 if it has to wait for run time. With specialized
// operands the result is specialized too, where targets can express that.
//
// Floats are computed in double precision and rounded to their type after each operation. Where
// the result is undefined, as for an integer divided by zero, some value is returned.
Value evaluate(Module *module, Op op, const Type *type, uint32_t immediate, const Value *operands,
               uint32_t count);

// As `evaluate`, on known operands, for a language that holds overflow to be an error. Each step
// within an operation is rounded to the operands' type. Sets `*overflows` if a step gives a float
// that is not finite, or a 64-bit integer that does not fit.
Value evaluate_strictly(Module *module, Op op, const Type *type, uint32_t immediate,
                        const Value *operands, uint32_t count, bool *overflows);

// Its parts.

// For an operation that makes a long vector from scalars, or whose first operand is one.
Value evaluate_on_long_vectors(Module *module, Op op, const Type *type, uint32_t immediate,
                               const Value *operands, uint32_t count);

// How the steps within an operation are computed.
typedef struct Arithmetic {
    bool is_strict;
    bool has_overflowed;
    Scalar scalar; // if strict, that of the first operand
} Arithmetic;

// The result of one step, as it is held.
double arithmetic_step(Arithmetic *arithmetic, double exact);

// One component of an EVALUATOR_COMPONENTS operation, whose first operand is of type `scalar`.
uint64_t evaluate_component(Arithmetic *arithmetic, Op op, Scalar scalar,
                            const uint64_t operands[4]);

typedef struct Matrix {
    uint32_t columns;
    uint32_t rows;
    double at[16]; // column by column
} Matrix;

// An EVALUATOR_ALGEBRA operation. Vectors have one column, and scalars one row too.
void evaluate_algebra(Arithmetic *arithmetic, Op op, const Matrix *operands, double result[16]);

#endif
