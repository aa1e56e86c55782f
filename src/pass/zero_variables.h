// Gives zero to the private globals, named local variables and output parameters that start
// undefined.
#ifndef SWZ_PASS_ZERO_VARIABLES_H
#define SWZ_PASS_ZERO_VARIABLES_H

#include "ir/ir.h"

void zero_variables(Module *module);

#endif
