// Files of resource limits, in glslang's format: names and values, parted by white space.
#ifndef SWZ_CLI_LIMITS_FILE_H
#define SWZ_CLI_LIMITS_FILE_H

#include "command.h"

// Gives the command's options the limits in a file. Exits if it can't.
void read_limits(Command *command, const char *path);
void print_default_limits(void);

#endif
