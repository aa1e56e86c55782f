// The dictionary's words, in families whose members can stand for each other.
#ifndef SWZ_TESTS_FUZZ_FAMILIES_H
#define SWZ_TESTS_FUZZ_FAMILIES_H

#include "input.h"

// Reads a dictionary of libFuzzer's, in which a comment begins each family.
void load_families(const char *path);

// These choose by a random number, and return nothing if there is no such word.
Slice relative_of(Slice word, uint32_t random);
Slice any_word(uint32_t random);

#endif
