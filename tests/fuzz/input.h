// An input of the fuzzers is a shader, and then a last line of the command's options:
//
//     // options: --stage=frag --dialect=opengl -O
//
// So a finding can be repeated with the command, and kept as a test.
#ifndef SWZ_TESTS_FUZZ_INPUT_H
#define SWZ_TESTS_FUZZ_INPUT_H

#include "swizzle.h"

#include <stdbool.h>

#define OPTIONS_MARK "\n// options:"

// In GLSL, a line that starts so and goes on with a stage begins another unit of a linked program.
// The preprocessor's target includes the units instead.
#define UNIT_MARK "\n// unit: "

typedef struct Slice {
    const char *text;
    size_t size;
} Slice;

// One spelling of an option, with its value.
typedef struct OptionWord {
    const char *text;
    unsigned languages; // a bit for each swz_language in which it matters
    enum {
        SETS_FLAG,
        SETS_STAGE,
        SETS_DIALECT,
        SETS_ENVIRONMENT,
        SETS_SPIRV_VERSION,
        SETS_GLSL_VERSION,
        SETS_SHADER_MODEL,
        SETS_MSL_VERSION,
        SETS_DEFAULT_VERSION,
        SETS_ENTRY_POINT,
        SETS_OVERRIDE,
        SETS_REMAP,
        SETS_LOG_FORMAT,
    } effect;
    uint32_t value;
} OptionWord;

extern const OptionWord OPTION_WORDS[];
extern const size_t OPTION_WORD_COUNT;

// Returns false if the input lacks its last line. `words` is what follows the mark.
bool split_input(Slice input, Slice *source, Slice *words);
// Takes the first of the words. Returns NULL if it is unknown, or there is none.
const OptionWord *take_option(Slice *words);
// Returns false if a word is unknown.
bool read_options(Slice words, swz_options *options);

#endif
