// The IR as text, for people to read.
#ifndef SWZ_IR_PRINT_H
#define SWZ_IR_PRINT_H

#include "ir/ir.h"

// As in ir/ops.def.
const char *op_name(Op op);
// As in ir/built_ins.def; "" for none.
const char *built_in_identifier(BuiltIn built_in);
void print_module(Text *out, const Module *module);

#endif
