// Pieces of code, and globals and names, that several passes make alike.
#ifndef SWZ_PASS_IDIOMS_H
#define SWZ_PASS_IDIOMS_H

#include "ir/builder.h"

Value build_member_place(Builder *builder, Value place, uint32_t index);
Value build_element_place(Builder *builder, Value place, Value index);
// On an integer of any type, as a u32.
Value build_with_number(Builder *builder, Op op, Value value, uint32_t number);

// Ends an IF whose first branch has just been built, and yields one of two values.
Value end_yielding_if(Builder *builder, Value if_true, Value if_false);
// An IF around one instruction that takes `operand`, or nothing if that is 0.
void build_exit_if(Builder *builder, Value condition, Op exit, Value operand);
// Joins `sum`, which may be 0, with a test of the selector against each label: that it
// equals one of them, or for OP_NOT_EQUAL none.
Value build_label_tests(Builder *builder, Value sum, Op comparison, Value selector,
                        const Value *labels, uint32_t count);

// A 'for' loop from 0, in the form that every target takes. It returns the place of the counter,
// which has the type of `count`.
Value begin_counted_loop(Builder *builder, const char *name, Value count);
// The same over an array, with a counter of this scalar.
Value begin_index_loop(Builder *builder, const Type *array, Scalar scalar);
void end_counted_loop(Builder *builder, Value counter);

// A private bool that starts false.
Value add_flag_global(Module *module, const char *name);
// The entry point's input for a built-in. The other arguments describe one to add, if it has none.
Value built_in_input(Module *module, EntryPoint *entry, BuiltIn built_in, const char *name,
                     const Type *type, Position position);

Name joined_name(Module *module, const char *start, const char *middle, const char *end);

#endif
