// For targets whose 'discard' may end the invocation, so that its neighbours lose their
// derivatives.
//
// If no derivative can follow a DEMOTE, each becomes a DISCARD. Otherwise it sets a flag, which
// holds back every write to a buffer or an image, and the entry point discards as it returns.
#ifndef SWZ_PASS_LOWER_DEMOTE_H
#define SWZ_PASS_LOWER_DEMOTE_H

#include "ir/ir.h"

// No place in a buffer may be a parameter: see specialize_places. IS_HELPER is left as it is.
void lower_demote(Module *module);

#endif
