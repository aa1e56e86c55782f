// How keywords.def tells apart the keywords for one kind of type.
#ifndef SWZ_GLSL_SHAPES_H
#define SWZ_GLSL_SHAPES_H

#include "ir/types.h"

static inline uint32_t keyword_shape(const Type *type) {
    if (!is_matrix_without_use(type))
        return type->image.shape;
    return is_float(type->scalar) ? SCALAR_F32 : is_signed(type->scalar) ? SCALAR_I32 : SCALAR_U32;
}

#endif
