// Refuses a call whose outputs would overwrite each other, or its inputs.
#ifndef SWZ_CLI_CLASHES_H
#define SWZ_CLI_CLASHES_H

#include "command.h"

typedef struct PlannedOutput {
    const char *path;
    const char *origin; // the input or the stage that it is made of
} PlannedOutput;

// Exits at a clash. The command's depfile counts as an output too.
void refuse_clashes(const Command *command, const PlannedOutput *outputs, size_t count);

#endif
