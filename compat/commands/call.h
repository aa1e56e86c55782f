// What the two commands share: reading arguments, and writing files.
#ifndef SWZ_COMPAT_CALL_H
#define SWZ_COMPAT_CALL_H

#include "../../cli/includes.h"
#include "../core/spirv.h"

enum {
    EXIT_REFUSED = 1 // both tools' status for a wrong call
};

typedef struct Call {
    const char *complaint; // what starts a line about the call itself
    char **rest;           // the arguments not yet taken, up to a NULL
    size_t count;          // of all the arguments
} Call;

int run_glslc(Call *call);
int run_glslang(Call *call);

CHECKS_FORMAT(2) void complain(const Call *call, const char *pattern, ...);
CHECKS_FORMAT(2) _Noreturn void refuse_call(const Call *call, const char *pattern, ...);
// Ends the process, after something was printed that is all that the call asked for.
_Noreturn void end_call(const Call *call);

// Whether the word is among those in `list`, which spaces part.
bool is_among(const char *word, const char *list);
// What follows the prefix, or NULL if the text starts otherwise.
const char *after_prefix(const char *text, const char *prefix);
bool is_number(const char *text);

// The next argument, which `option` needs.
const char *take_value(Call *call, const char *option);
uint32_t take_number(Call *call, const char *option);
// SWZ_STAGE_AUTO, and nothing is taken, unless the next argument names a stage.
swz_stage take_optional_stage(Call *call);

// "vulkan1.2"; SWZ_ENV_AUTO for anything else.
swz_environment vulkan_by_name(const char *name);
// "1.4"; 0 for anything else, and for NULL.
uint32_t spirv_by_name(const char *name);

// Reads names and numbers, and calls `set` with each index into swz_glsl_limit.
typedef void (*LimitSetter)(void *target, size_t index, int32_t value);
void parse_limits(const Call *call, const char *text, LimitSetter set, void *target);
void read_limits_file(const Call *call, const char *path, LimitSetter set, void *target);

// "0x07230203,0x00010000", with `per_line` words in each line. The last line is left open.
void format_words(Buffer *out, Spirv module, size_t per_line, const char *indent);
// A rule for make. Complains and returns false if a path has a line break in it.
bool format_dependencies(const Call *call, Buffer *out, const char *output,
                         const char *const *inputs, size_t input_count, const swz_result *result);

// The sources of an output, which it must not replace.
typedef struct Origins {
    const char *const *inputs;
    size_t input_count;
    const swz_result *result;
} Origins;

// Complains and returns false if it can't.
bool save_output(const Call *call, const char *path, const void *bytes, size_t size,
                 Origins origins);

#endif
