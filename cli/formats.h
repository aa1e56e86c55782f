// The files that the command writes itself: C headers and depfiles.
#ifndef SWZ_CLI_FORMATS_H
#define SWZ_CLI_FORMATS_H

#include "command.h"
#include "support.h"

// The path of NAME.EXT in the command's folder, with the extension of its output.
void format_output_path(Buffer *out, const Command *command, const char *name);

// A C array of `size` bytes of SPIR-V. A NULL name is made from the input's path.
void format_header(Buffer *out, const uint32_t *words, size_t size, const char *name,
                   const char *input);

// A rule for make. Returns false if a path has something that make's syntax can't hold.
bool format_rule(Buffer *out, const char *output, const char *const *inputs, size_t input_count,
                 const swz_result *result);

#endif
