// Makes 2D images of the kinds that a target lacks.
#ifndef SWZ_PASS_LOWER_IMAGE_SHAPES_H
#define SWZ_PASS_LOWER_IMAGE_SHAPES_H

#include "ir/ir.h"

// `dimensions` has BIT(dimension) for any of these:
// - DIMENSION_1D: it is one texel high.
// - DIMENSION_RECT: its coordinates are divided by its size.
// - DIMENSION_SUBPASS: it is a texture, which is fetched from where the fragment is. The module has
//   one entry point.
void lower_image_shapes(Module *module, uint32_t dimensions);

#endif
