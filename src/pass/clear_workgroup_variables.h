// Replaces the initializers of workgroup variables, which are zeros, with code: one invocation
// clears the variables, and all wait for it. It comes before lower_interface.
#ifndef SWZ_PASS_CLEAR_WORKGROUP_VARIABLES_H
#define SWZ_PASS_CLEAR_WORKGROUP_VARIABLES_H

#include "ir/ir.h"

void clear_workgroup_variables(Module *module);

#endif
