// Buffers that are read and written by byte offset, a scalar or a vector at a time.
//
// These come before any pass that turns globals into parameters.
#ifndef SWZ_PASS_LOWER_WORDS_H
#define SWZ_PASS_LOWER_WORDS_H

#include "pass/lower_layout.h"

// Leaves no VIEW: what was seen through one is read from and written to the array under it.
void lower_views(Module *module, LoweringTarget target);

// Leaves only LOAD_BYTES, STORE_BYTES, BYTES and BYTE_SIZE on storage buffers. The globals keep
// their types, which the target has no need to declare, and get the traits of their members.
// It comes after lower_views.
void lower_to_bytes(Module *module, LoweringTarget target);

// Makes each global that is chosen a block of one array: of u32 in a storage buffer, and of vectors
// of four in others. `packings` has that block's for each global, or PACKING_NONE to leave it
// alone.
void lower_to_words(Module *module, const uint8_t *packings, LoweringTarget target);

#endif
