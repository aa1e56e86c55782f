// For targets in which an array, or a struct that holds one, can only be declared, indexed and
// passed to a function: it can't be assigned, constructed or returned.
//
// Each such value is held in a place instead, and copied part by part. A function gives one through
// a private global. Constants and initializers are stored as the entry point starts. It comes
// after lower_operations, which has to replace ALL_EQUAL on these types.
#ifndef SWZ_PASS_LOWER_ARRAY_VALUES_H
#define SWZ_PASS_LOWER_ARRAY_VALUES_H

#include "ir/ir.h"

// The module has one entry point.
void lower_array_values(Module *module);

#endif
