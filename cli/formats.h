// The files that the command writes itself: C headers and depfiles.
#ifndef SWZ_CLI_FORMATS_H
#define SWZ_CLI_FORMATS_H

#include "support.h"
#include "swizzle.h"

// A C array of the result's words. A NULL name is made from the input's path.
void format_header(Buffer *out, const swz_result *result, const char *name, const char *input);

// A rule for make. Returns false if a path has something that make's syntax can't hold.
bool format_rule(Buffer *out, const char *output, const char *input, const swz_result *result);

#endif
