// What glslangValidator's command line asks for.
#ifndef SWZ_COMPAT_GLSLANG_H
#define SWZ_COMPAT_GLSLANG_H

#include "call.h"

// Builds compare this with what they need, so it is that of the glslang whose behaviour this has.
#define GLSLANG_VERSION "11:16.6.0"

// Bits of Glslang.switches.
enum {
    LINKS = 1 << 0,
    PREPROCESSES = 1 << 1,
    REFLECTS = 1 << 2,
    DISASSEMBLES = 1 << 3,
    WRITES_NUMBERS = 1 << 4,
    READS_STANDARD_INPUT = 1 << 5,
    IS_QUIET = 1 << 6,  // about the names of files
    IS_SILENT = 1 << 7, // about errors
    SHOWS_COLUMNS = 1 << 8,
    SHOWS_ABSOLUTE_PATHS = 1 << 9,
    DEFAULTS_TO_DESKTOP = 1 << 10,
    IS_RELAXED = 1 << 11,
    STRIPS_NAMES = 1 << 12,
    CLAMPS_NAN = 1 << 13,
    NEVER_OPTIMIZES = 1 << 14,
    VALIDATES_INPUTS = 1 << 15,
    SEPARATES_BUFFERS = 1 << 16,
    REFLECTS_ALL_STAGES = 1 << 17,
    SUFFIXES_ARRAYS = 1 << 18,
};

typedef struct Glslang {
    Call *call;
    uint32_t switches;
    // Its environment is SWZ_ENV_AUTO if no SPIR-V is wanted. It points to what follows here.
    swz_options options;
    Buffer preamble;
    Buffer limits; // swz_limit
    Buffer shifts; // swz_shift
    char forced_version[8];
    swz_default_blocks default_blocks;

    Command files; // only its inputs and its folders for includes
    const char *output;
    const char *depfile;
    const char *array_name;
    const char *entry_name;
    bool renames_main; // to `entry_name`
    swz_stage default_set_stage;
} Glslang;

// Exits if the arguments are wrong, or ask only for something to be printed.
void parse_glslang(Glslang *glslang, Call *call);

// What -q describes: the stages of a program, in the order of swz_stage.
typedef struct Reflected {
    const swz_reflection *const *stages;
    size_t count;
    uint32_t switches;
} Reflected;

void print_glslang_reflection(Reflected program);

#endif
