// For a target without global variables: finds the globals that each function has to be passed.
//
// The code goes on naming the globals, so that effects and reflection stay exact. The back end
// declares them as further parameters, under their own names; see Printer.passed_globals.
#ifndef SWZ_PASS_PASS_GLOBALS_H
#define SWZ_PASS_PASS_GLOBALS_H

#include "ir/ir.h"

// For each function: those that it or a callee mentions, in the order of their declaration. So an
// entry point has all that it must declare. It comes after every pass that changes code.
// `order` is what functions_in_call_order gives.
U32Vector *pass_globals(const Module *module, U32Vector order, Diagnostics *diagnostics);

#endif
