// Several GLSL sources, linked as one program.
//
// All the units are read into one module, so that they agree on names, positions and the indexes
// of tokens. Then each stage is checked into a module of its own, which starts with those names.
#ifndef SWZ_FRONT_GLSL_LINK_PROGRAM_H
#define SWZ_FRONT_GLSL_LINK_PROGRAM_H

#include "front/glsl/unit.h"

typedef struct LinkedUnit {
    GlslUnit unit;
    // Its part of the shared module's files.
    uint32_t first_file;
    uint32_t end_file;
} LinkedUnit;

typedef struct GlslProgram {
    Module *shared;
    Diagnostics *diagnostics;
    VECTOR(LinkedUnit) units;
    TokenVector tokens;           // of all units, each with its TOKEN_END
    Module *modules[STAGE_COUNT]; // the caller gives an empty one for each stage that has a unit
} GlslProgram;

// Between these two, the caller adds a source to the shared module, and preprocesses and parses it.
// The pointer lasts until the next unit begins.
GlslUnit *glsl_begin_unit(GlslProgram *program);
void glsl_end_unit(GlslProgram *program);

// Checks each stage, and then the stages against each other.
void glsl_link(GlslProgram *program);

#endif
