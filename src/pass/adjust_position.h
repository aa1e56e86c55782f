// Moves the position that a stage gives into another API's clip space.
#ifndef SWZ_PASS_ADJUST_POSITION_H
#define SWZ_PASS_ADJUST_POSITION_H

#include "ir/ir.h"

typedef enum DepthChange {
    DEPTH_KEPT,
    DEPTH_FROM_SYMMETRIC, // from -w..w to 0..w
    DEPTH_TO_SYMMETRIC,
} DepthChange;

// It is changed as the entry point returns, or as a vertex is emitted, so the shader reads back
// what it wrote. A mesh shader is refused, and stages that feed no rasterizer are left alone.
void adjust_position(Module *module, bool flips_y, DepthChange depth, Diagnostics *diagnostics);

#endif
