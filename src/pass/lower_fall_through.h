// For targets whose 'switch' is narrower than C's. Afterwards control never runs from one case into
// the next: cases that did are one case, which tests the selector again. No code is repeated.
#ifndef SWZ_PASS_LOWER_FALL_THROUGH_H
#define SWZ_PASS_LOWER_FALL_THROUGH_H

#include "ir/ir.h"

typedef struct FallThroughOptions {
    Diagnostics *diagnostics;
    // No CONTINUE leaves a SWITCH: it sets a flag and breaks, and the flag is tested after the END.
    bool lowers_continue;
} FallThroughOptions;

void lower_fall_through(Module *module, const FallThroughOptions *options);

#endif
