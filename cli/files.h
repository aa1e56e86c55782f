// Paths, and the reading of files. Functions that return an int give 0 or an errno.
#ifndef SWZ_CLI_FILES_H
#define SWZ_CLI_FILES_H

#include "platform.h"

// Whether a path is "-".
bool is_standard_stream(const char *path);
bool is_absolute_path(const char *path);
const char *base_name(const char *path);
// What follows the last dot of the base name, or "".
const char *file_extension(const char *path);

bool is_folder(const char *path);
bool is_same_identity(FileIdentity a, FileIdentity b);
// Whether both paths lead to one regular file.
bool is_same_file(const char *a, const char *b);
int make_folders(const char *path);
// Adds where a chain of symbolic links ends, even if nothing is there.
int follow_links(Buffer *end, const char *path);

// Where a write would land, whether or not a file is there yet.
typedef struct Destination {
    FileIdentity folder; // zeros if there is no such folder
    Buffer name;         // the caller frees it
} Destination;

Destination destination_of(const char *path);
// Orders base names, as equal if the system's usual file systems take them to be.
int compare_file_names(const char *a, const char *b);

// Sets `resolved` to the absolute path of a regular file, without links, '.' or '..'. It is ENOENT
// for whatever lies outside the folders, so that nothing is learnt of what is there.
int resolve_within(Buffer *resolved, const char *path, const char *const *folders, size_t count);

// Replaces what the buffer holds, with UTF-16 converted. It stops just past what the library would
// refuse as too large.
int read_file(const char *path, Buffer *contents, FileIdentity *identity);

#endif
