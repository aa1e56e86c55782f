// What the code of an entry point can reach.
#ifndef SWZ_IR_REACH_H
#define SWZ_IR_REACH_H

#include "ir/ir.h"

// Keeps its memory from one entry point to the next, so that each costs only what it reaches.
typedef struct Reach {
    Arena *arena;
    const Module *module;
    U32Vector functions; // as Values, the entry point's first
    U32Vector globals;   // as Values, its interface first
    uint32_t *function_marks;
    uint32_t *global_marks;
    uint32_t mark;
} Reach;

Reach reach_create(Arena *arena, const Module *module);
// Fills in `functions` and `globals`, each once.
void reach_from(Reach *reach, const EntryPoint *entry);

#endif
