// The layout that Metal gives buffers, which is C++'s.

#include "back/msl/msl.h"
#include "pass/lower_layout.h"

void msl_lower_buffers(Module *module, Diagnostics *diagnostics) {
    static const LayoutScheme scheme = {BIT(SPACE_UNIFORM) | BIT(SPACE_STORAGE) |
                                            BIT(SPACE_PUSH_CONSTANT) | BIT(SPACE_PHYSICAL),
                                        PACKING_STD430, SCHEME_PACKED_VECTORS};
    lower_layout(module, &scheme, 1, (LoweringTarget){"MSL", diagnostics});
}
