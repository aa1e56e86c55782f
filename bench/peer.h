// A peer that is not a C library: a program that stays running, and times itself.
//
// It reads lines of fields parted by tabs: a shader's path, the name of an entry point if only that
// is to be written, and any overrides as NAME=VALUE. For each line it compiles the shader once, and
// prints the line "seconds TIME", or "seconds inf" if it refuses the shader. Its other lines are
// ignored. It ends when its input does.
#ifndef SWZ_BENCH_PEER_H
#define SWZ_BENCH_PEER_H

#include "cases.h"

// Both exit if the program can't be started, or ends early.
void peer_start(char **command);
double peer_time(const Case *shader);

#endif
