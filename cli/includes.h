// Finds included files: beside the file that asks (unless it uses angle brackets), then in the
// folders of -I.
#ifndef SWZ_CLI_INCLUDES_H
#define SWZ_CLI_INCLUDES_H

#include "command.h"
#include "files.h"

typedef struct KnownFile {
    struct KnownFile *next;
    FileIdentity identity;
    Buffer name; // empty until the shader at hand has reached it
    Buffer text; // once it has been included; ends in SWZ_PADDING zero bytes
} KnownFile;

typedef struct KnownPath {
    Buffer path;
    KnownFile *file; // or NULL
} KnownPath;

enum {
    KNOWN_PATH_COUNT = 256
};

// For one shader at a time. All but `command` starts as zeros.
typedef struct Includer {
    const Command *command;
    Buffer path;
    Buffer text;
    KnownFile *known;
    KnownPath paths[KNOWN_PATH_COUNT]; // by a hash; the latest takes the place
} Includer;

// A file that is reached by several paths keeps the first as its name, so that '#pragma once'
// and the depfile see one file.
const char *name_file(Includer *includer, const char *path, FileIdentity identity);

// Whether a path leads to one of the inputs, or to a file that they included.
bool is_source(const char *path, const char *const *inputs, size_t input_count,
               const swz_result *result);

// A swz_include_fn, whose `user` is an Includer.
int find_include(void *user, swz_include *include);
// Readies it for another shader, which need not read the same includes again.
void end_shader(Includer *includer);
void free_includer(Includer *includer);

#endif
