// Proves that signed arithmetic stays in range, for a target in which it doesn't wrap by itself.
#ifndef SWZ_PASS_FIND_RANGES_H
#define SWZ_PASS_FIND_RANGES_H

#include "ir/ir.h"

// Sets FLAG_IN_RANGE on operations of i32, in place. It follows constants, masks, limits, variables
// that are assigned once, and the counters of loops. It comes after every pass that changes code.
void mark_arithmetic_in_range(Module *module);

#endif
