// Replaces the operations that a target lacks with simpler ones: inline where that is one short
// expression, else by calling a function that is built once for each set of types. What it builds
// is lowered in turn, so the pass comes after the others that make code.
//
//     static const Lack LACKS[] = {{OP_MODULO}, {OP_LENGTH, ON_SCALAR}, {OP_NEGATE, ON_MATRIX}};
//     lower_operations(module, &(Lacks){LACKS, COUNT_OF(LACKS), 0, diagnostics, "WGSL"});
//
// expansions.def says what each operation becomes. Besides, any that works by component, and
// CONVERT, is done column by column on a matrix, and component by component on a vector. One that
// is lacking and has no replacement is an error. Operations within specialization constants stay.
#ifndef SWZ_PASS_LOWER_OPERATIONS_H
#define SWZ_PASS_LOWER_OPERATIONS_H

#include "ir/ir.h"
#include "ir/type_sets.h"

// Forms of operations, which a row can name as it does an Op.
enum {
    LACK_RESIZING_BITCAST = OP_COUNT, // between numbers of different widths
    LACK_PROJECTION,                  // SAMPLE with IMAGE_PROJECTED
    // CONSTANT_ZERO of what holds an array of more than LONGEST_SPELT_ZERO scalars, or of a
    // specialized length. Loops store it instead, also for the initializer of a private global.
    LACK_LONG_ZERO,
    LACK_COUNT
};

enum {
    LONGEST_SPELT_ZERO = 16
};

typedef struct Lack {
    uint16_t op;
    uint32_t first;  // the set that the first operand's type is in
    uint32_t result; // the set that the result's type is in
    uint32_t unless; // the row is void if Lacks.conditions has any of these bits
} Lack;

typedef struct Lacks {
    const Lack *rows; // in any order
    uint32_t count;
    uint32_t conditions;
    Diagnostics *diagnostics;
    const char *target; // its name, for errors
} Lacks;

void lower_operations(Module *module, const Lacks *lacks);

#endif
