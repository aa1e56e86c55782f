// For targets whose 'discard' lets the invocation run on as a helper, without any effect. Leaves
// DEMOTE as the only way to discard. It comes before lower_interface.
#ifndef SWZ_PASS_DEMOTE_DISCARDS_H
#define SWZ_PASS_DEMOTE_DISCARDS_H

#include "ir/ir.h"

void demote_discards(Module *module);

#endif
