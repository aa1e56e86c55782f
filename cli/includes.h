// Finds included files: beside the file that asks (unless it uses angle brackets), then in the
// folders of -I.
#ifndef SWZ_CLI_INCLUDES_H
#define SWZ_CLI_INCLUDES_H

#include "command.h"
#include "files.h"

typedef struct KnownFile {
    struct KnownFile *next;
    FileIdentity identity;
    Buffer name;
    Buffer text; // once it has been included; ends in SWZ_PADDING zero bytes
} KnownFile;

// For one shader. All but `command` starts as zeros.
typedef struct Includer {
    const Command *command;
    Buffer path;
    Buffer text;
    KnownFile *known;
} Includer;

// A file that is reached by several paths keeps the first as its name, so that '#pragma once'
// and the depfile see one file.
const char *name_file(Includer *includer, const char *path, FileIdentity identity);

// Whether a path leads to one of the inputs, or to a file that they included.
bool is_source(const char *path, const char *const *inputs, size_t input_count,
               const swz_result *result);

// A swz_include_fn, whose `user` is an Includer.
int find_include(void *user, swz_include *include);
void free_includer(Includer *includer);

#endif
