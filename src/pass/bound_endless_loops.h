// For targets that refuse a loop with no way out, even in code that never runs. Such a loop gets a
// counter, and ends when that wraps: long after a GPU would have given the shader up.
#ifndef SWZ_PASS_BOUND_ENDLESS_LOOPS_H
#define SWZ_PASS_BOUND_ENDLESS_LOOPS_H

#include "ir/ir.h"

void bound_endless_loops(Module *module);

#endif
