// What the fuzzers' files share. The four are one program, which goes by the name it is run under.
#ifndef SWZ_TESTS_FUZZ_FUZZER_H
#define SWZ_TESTS_FUZZ_FUZZER_H

#include "input.h"

extern swz_language fuzzed_language;

// libFuzzer's interface.
// NOLINTBEGIN(readability-identifier-naming)
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second,
                                 size_t second_size, uint8_t *out, size_t max_size, unsigned seed);
// NOLINTEND(readability-identifier-naming)

#endif
