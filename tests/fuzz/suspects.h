// Judges the output of every accepted input, where validate.py sees only those that a corpus keeps.
//
// This is slow, so it is done only if the variable SUSPECTS names a folder. The shortest input for
// each kind of complaint is saved there, for validate.py to confirm. SPIR-V is judged by the
// library of SPIRV-Tools that SPIRV_LIBRARY names, and GLSL and WGSL by reading them back.
#ifndef SWZ_TESTS_FUZZ_SUSPECTS_H
#define SWZ_TESTS_FUZZ_SUSPECTS_H

#include "input.h"

// NULL if outputs are not judged.
const char *suspects_folder(void);
// `result` has reflection, if the target is GLSL.
void judge_output(swz_context *context, Slice input, const swz_options *options,
                  const swz_result *result);

#endif
