// What the files of lower_operations share.
#ifndef SWZ_PASS_EXPANSION_H
#define SWZ_PASS_EXPANSION_H

#include "ir/builder.h"
#include "pass/lower_operations.h"

enum {
    MOST_EXPANDED_OPERANDS = 4
};

// An operation that is to be built.
typedef struct Wanted {
    Op op;
    const Type *type;
    uint32_t immediate;
    const Value *operands;
    uint32_t count;
} Wanted;

typedef struct Expander {
    Builder builder;
    uint8_t flags; // for new instructions
    struct Expansions *shared;
} Expander;

// lower_operations.c

// Builds an operation, or its replacement if the target lacks it.
Value expand(Expander *expander, const Wanted *wanted);
Value expand_unary(Expander *expander, Op op, const Type *type, Value operand);
Value expand_binary(Expander *expander, Op op, const Type *type, Value a, Value b);
Value expand_convert(Expander *expander, Value value, Scalar scalar);
// A value under a name of its own.
Value expand_named(Expander *expander, const char *name, size_t length, Value value);

// expand_formula.c

// Builds a formula of expansions.def. `parameters` names the operands.
Value expand_formula(Expander *expander, const char *parameters, const char *text,
                     const Wanted *wanted);

// expand_composites.c

Value expand_by_parts(Expander *expander, const Wanted *wanted);
Value expand_choice(Expander *expander, const Wanted *wanted);
Value expand_transpose(Expander *expander, const Wanted *wanted);
Value expand_outer_product(Expander *expander, const Wanted *wanted);
Value expand_equality(Expander *expander, const Wanted *wanted);
Value expand_resizing(Expander *expander, const Wanted *wanted);
Value expand_component_stores(Expander *expander, const Wanted *wanted);
Value expand_projection(Expander *expander, const Wanted *wanted);
Value expand_zero(Expander *expander, const Wanted *wanted);

bool has_long_zero(const Type *type);
void store_zero_by_loops(Expander *expander, Value place);

#endif
