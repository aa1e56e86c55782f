// Checks that a module keeps the rules of the IR. A fault that it finds is a fault in swizzle.
#ifndef SWZ_IR_VERIFY_H
#define SWZ_IR_VERIFY_H

#include "ir/ir.h"

// Each returns NULL, or a description of the first fault.
const char *verify_function(const Module *module, const Function *function, Arena *scratch);
const char *verify_module(const Module *module, Arena *scratch);

#endif
