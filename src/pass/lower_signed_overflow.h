// For targets in which signed overflow is undefined, while in the IR it wraps. Signed sums,
// differences, products and negations are computed in unsigned integers, and converted back at the
// end of each chain. A loop's counter stays signed where the loop's test keeps it from overflowing.
#ifndef SWZ_PASS_LOWER_SIGNED_OVERFLOW_H
#define SWZ_PASS_LOWER_SIGNED_OVERFLOW_H

#include "ir/ir.h"

// `scalars` has BIT(scalar) for the signed integers that don't wrap.
void lower_signed_overflow(Module *module, uint32_t scalars, bool includes_vectors);

#endif
