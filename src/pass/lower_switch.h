// For targets without 'switch': each becomes a chain of 'if'. One that is left from the middle of a
// case goes within a 'for' loop that runs once.
#ifndef SWZ_PASS_LOWER_SWITCH_H
#define SWZ_PASS_LOWER_SWITCH_H

#include "ir/ir.h"

void lower_switch(Module *module, Diagnostics *diagnostics);

#endif
