// What passes share: a module of their own to change, and the rebuilding of a function.
//
//     Rewriter rewriter = rewrite_begin(module, function);
//     for (Value old = 1; old < rewriter.old.code.count; old++)
//         rewriter.renamed[old] = is_special(...) ? replace(...) : rewrite_copy(&rewriter, old);
//
// A pass may change globals, functions and entry points, and add anything. It never changes a type.
// Functions without code are unreached, and are skipped.
#ifndef SWZ_PASS_REWRITE_H
#define SWZ_PASS_REWRITE_H

#include "ir/builder.h"

// A module that can be changed while other threads read the original, which must outlast it.
Module *copy_module(Arena *arena, const Module *module);
// Keeps `count` entry points from `first` on, and empties the functions that they don't reach.
void keep_entry_points(Module *module, uint32_t first, uint32_t count);
// The functions that the entry points reach, each after those that it calls.
U32Vector functions_in_call_order(const Module *module);
// Takes the globals that have become private out of the first entry point's interface.
void prune_interface(Module *module);
// For each global, whether reached code or an entry point's interface has it.
bool *find_live_globals(const Module *module);

bool function_uses(const Function *function, Op op);
// SPACE_FUNCTION for a part of a parameter too, wherever its argument lies.
Space space_of_place(const Module *module, const Function *function, Value place);
// How many elements all its dimensions have: 1 for no array, and 0 if that is not known.
uint32_t element_total(const Type *type);

typedef struct Rewriter {
    Builder builder; // of the new code
    Function old;
    Value *renamed; // what each old instruction has become
} Rewriter;

// Moves the function's code to `old`, and starts its new code.
Rewriter rewrite_begin(Module *module, Function *function);

static inline Value rewritten(const Rewriter *rewriter, Value old) {
    return value_kind(old) == VALUE_INSTRUCTION ? rewriter->renamed[old] : old;
}

// An old instruction. What is built from here on gets its position.
static inline const Instruction *rewrite_at(Rewriter *rewriter, Value old) {
    const Instruction *instruction = &rewriter->old.code.items[old];
    rewriter->builder.position = instruction->position;
    return instruction;
}

// What an operand of an old instruction has become.
static inline Value rewritten_operand(const Rewriter *rewriter, const Instruction *old,
                                      uint32_t index) {
    return rewritten(rewriter, operands_of(&rewriter->old, old)[index]);
}

// Appends an old instruction as it was, with its operands renamed.
Value rewrite_copy(Rewriter *rewriter, Value old);
// Copies and renames those from `first` up to `end`, and returns that.
Value rewrite_range(Rewriter *rewriter, Value first, Value end);

#endif
