// For a target in which the overflow of a signed scalar is undefined, while in the IR it wraps.
// Sums, differences, products and negations that find_ranges can't prove safe are computed in
// unsigned integers, and converted back at the end of each chain.
#ifndef SWZ_PASS_LOWER_SIGNED_OVERFLOW_H
#define SWZ_PASS_LOWER_SIGNED_OVERFLOW_H

#include "ir/ir.h"

void lower_signed_overflow(Module *module);

#endif
