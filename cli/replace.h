// Writes files so that none is ever left cut off. Each function gives 0 or an errno.
#ifndef SWZ_CLI_REPLACE_H
#define SWZ_CLI_REPLACE_H

#include <stddef.h>

typedef struct NewFile {
    const char *path;
    const void *bytes;
    size_t size;
} NewFile;

// Each file has either all of its new contents or all of its old, whatever happens, and none is
// replaced until all are written. `failed` gets the path at fault. Pipes and devices are simply
// written to.
int replace_files(const NewFile *files, size_t count, const char **failed);
int replace_file(const char *path, const void *bytes, size_t size);

#endif
