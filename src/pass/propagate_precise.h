// Marks as precise every operation that contributes to a precise variable or result.
#ifndef SWZ_PASS_PROPAGATE_PRECISE_H
#define SWZ_PASS_PROPAGATE_PRECISE_H

#include "ir/ir.h"

// Works in place, as it only sets flags. It may mark more than it has to, which is always allowed.
void propagate_precise(Module *module);

#endif
