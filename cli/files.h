// The command's dealings with the file system. Functions that return an int give 0 or an errno.
#ifndef SWZ_CLI_FILES_H
#define SWZ_CLI_FILES_H

#include "support.h"

// Whether a path is "-".
bool is_standard_stream(const char *path);
const char *base_name(const char *path);
// What follows the last dot of the base name, or "".
const char *file_extension(const char *path);

bool is_folder(const char *path);
// Whether both paths lead to one regular file.
bool is_same_file(const char *a, const char *b);
int make_folders(const char *path);

// Which file something was read from, whatever the path.
typedef struct FileIdentity {
    unsigned long long device;
    unsigned long long number;
} FileIdentity;

// Replaces what the buffer holds. It stops just past what the library would refuse as too large.
int read_file(const char *path, Buffer *contents, FileIdentity *identity);

// The file has either all of the new contents or all of the old, whatever happens.
int replace_file(const char *path, const void *bytes, size_t size);

bool errors_can_have_color(void);
unsigned core_count(void);

#endif
