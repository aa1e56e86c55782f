// Sets of types, as the rows of tables give them.
#ifndef SWZ_IR_TYPE_SETS_H
#define SWZ_IR_TYPE_SETS_H

#include "ir/types.h"

// A set of types is any BIT(scalar) and any of these. With none of either sort, all of it match.
enum {
    ON_SCALAR = BIT(24),
    ON_VECTOR = BIT(25),
    ON_MATRIX = BIT(26),
    ON_ARRAY = BIT(27),
    ON_STRUCT = BIT(28),
    ON_OTHER = BIT(29),
    ON_BOOL = BIT(SCALAR_BOOL),
};

static inline bool is_in_type_set(const Type *type, uint32_t set) {
    uint32_t shapes = set & ~(uint32_t)SCALARS_ALL;
    bool has_own_bit = type->kind >= TYPE_SCALAR && type->kind <= TYPE_STRUCT;
    uint32_t shape = has_own_bit ? ON_SCALAR << (type->kind - TYPE_SCALAR) : ON_OTHER;
    shape = is_long_vector(type) ? ON_VECTOR : shape;
    return (!shapes || shapes & shape) && (shapes == set || scalar_in(type->scalar, set));
}

#endif
