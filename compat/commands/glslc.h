// What glslc's command line asks for.
#ifndef SWZ_COMPAT_GLSLC_H
#define SWZ_COMPAT_GLSLC_H

#include "../core/shaderc.h"
#include "call.h"

typedef enum WordFormat {
    WORDS_UNSAID,
    WORDS_BINARY,
    WORDS_AS_NUMBERS,
    WORDS_IN_BRACES,
} WordFormat;

typedef struct Glslc {
    Call *call;
    ShadercSettings settings;
    Command files;     // only its inputs and its folders for includes
    swz_stage *stages; // for each input
    swz_stage next_stage;
    Product product;
    bool names_by_input; // -c, -S or -E: each input has an output of its own
    WordFormat format;
    const char *output;
    bool lists_only; // -M
    bool lists_too;  // -MD
    const char *list_file;
    const char *list_target;
} Glslc;

// Exits if the arguments are wrong, or ask only for something to be printed.
void parse_glslc(Glslc *glslc, Call *call);

#endif
