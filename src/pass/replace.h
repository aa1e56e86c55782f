// The commonest kind of pass, which replaces some instructions and copies the rest.
#ifndef SWZ_PASS_REPLACE_H
#define SWZ_PASS_REPLACE_H

#include "pass/rewrite.h"

typedef struct Replacement {
    void *state;
    bool (*is_chosen)(void *state, const Function *function, const Instruction *instruction);
    // Builds what stands for an old instruction, and returns its result.
    Value (*replace)(void *state, Rewriter *rewriter, Value old);
} Replacement;

// Rebuilds only the functions that have a chosen instruction.
void replace_instructions(Module *module, Replacement replacement);

// Builds some code wherever a function without a result returns.
void build_at_returns(Module *module, Function *function,
                      void (*build_code)(Builder *builder, const void *state), const void *state);
// The same at the start of a function without parameters.
void build_at_start(Module *module, Function *function,
                    void (*build_code)(Builder *builder, const void *state), const void *state);
// The same wherever a vertex, tessellation evaluation or geometry stage has finished a vertex.
void build_at_vertices(Module *module, const EntryPoint *entry,
                       void (*build_code)(Builder *builder, const void *state), const void *state);

// Takes the ELEMENTs of an old place again, from `base` in place of its root.
Value rebuild_elements(Rewriter *rewriter, Value old_place, Value base);
// Builds an old instruction again, with another first operand.
Value rebuild_on(Rewriter *rewriter, Value old, Value first);

#endif
