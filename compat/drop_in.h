// The commands that stand in for glslc and glslangValidator.
#ifndef SWZ_COMPAT_DROP_IN_H
#define SWZ_COMPAT_DROP_IN_H

#include <stdbool.h>

// If the program's name or its first argument is that of a drop-in, runs it and sets its exit
// status.
bool run_drop_in(char **argv, int *status);

#endif
