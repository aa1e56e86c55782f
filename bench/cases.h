// The shaders to time. Files are read once and kept, so that neither compiler waits for a disk.
#ifndef SWZ_BENCH_CASES_H
#define SWZ_BENCH_CASES_H

#include "swizzle.h"

#include <stdbool.h>
#include <stdio.h>

enum {
    MOST_MACROS = 64
};

typedef struct File {
    struct File *next;
    char *path;
    char *text;
    size_t size;
} File;

typedef struct Case {
    char *line; // which the strings below point into
    const File *file;
    swz_stage stage; // of GLSL
    swz_target target;
    bool is_optimized;
    const char *entry_point; // or NULL for all
    unsigned vulkan_minor;
    const char *include_folder;
    swz_macro macros[MOST_MACROS];
    swz_override overrides[MOST_MACROS]; // the same, with their values as numbers
    size_t macro_count;
} Case;

// Reads a line of fields parted by tabs: path, minor Vulkan version, include folder, and any
// NAME=VALUE, which for WGSL is an override. Returns false at the end.
bool read_case(FILE *list, Case *shader);

// Looks beside the includer, and then in the case's folder. Returns NULL if the file is in neither.
const File *find_included(const Case *shader, const char *requested, const char *includer);

#endif
