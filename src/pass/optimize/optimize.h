// The optimizer. It takes time and memory in proportion to the module, whatever that holds.
#ifndef SWZ_PASS_OPTIMIZE_OPTIMIZE_H
#define SWZ_PASS_OPTIMIZE_OPTIMIZE_H

#include "ir/ir.h"

typedef struct OptimizeOptions {
    bool favors_size;
    // The module will be printed, so loops keep their headers, and 'precise' its variables. If not,
    // it may get INSERT and SHUFFLE, and is best written with its variables promoted.
    bool is_for_text;
    bool infers_precision;     // in the text, an operation has the precision of its operands
    bool has_static_indexing;  // an index can only be an expression of constants and loop counters
    bool derives_layout;       // resources are bound only if the code mentions them
    bool derives_sample_rate;  // it runs for each sample only if the code mentions such an input
    Diagnostics *verification; // if not NULL, each pass is verified, and a fault reported there
} OptimizeOptions;

// Inputs, outputs and resources stay, even if the code that used them goes.
void optimize_module(Module *module, const OptimizeOptions *options);

bool has_removable_outputs(const Module *stage);
// For such a stage and the one that it feeds: removes what passes between them, and is not read in
// `optimized`, which is a copy of the consumer.
void remove_dead_varyings(Module *producer, Module *consumer, const Module *optimized);

#endif
