// What differs between POSIX systems and Windows. Functions that return an int give 0 or an errno.
// Paths are UTF-8 on Windows, by the command's manifest.
#ifndef SWZ_CLI_PLATFORM_H
#define SWZ_CLI_PLATFORM_H

#include "support.h"

// Has a failed write be an error rather than a signal, and files be read and written as bytes.
void prepare_process(void);
// Whether standard error is a terminal, and is ready for ANSI's colours.
bool errors_go_to_terminal(void);
unsigned core_count(void);

bool is_separator(char byte);
// The length of a drive's name at the start of a path, as in "C:"; or 0.
size_t drive_length(const char *path);

// Which file something was read from, whatever the path.
typedef struct FileIdentity {
    unsigned long long device;
    unsigned long long number;
} FileIdentity;

typedef enum FileKind {
    KIND_NONE, // it is not there, or can't be looked at
    KIND_REGULAR,
    KIND_FOLDER,
    KIND_LINK,
    KIND_STREAM // a pipe or a device
} FileKind;

typedef struct FileStatus {
    FileKind kind;
    FileIdentity identity;
    size_t size;
    unsigned permissions;
} FileStatus;

// Of what a path leads to.
FileStatus status_of_path(const char *path);
// Of the path's own entry in its folder, which may be a link.
FileStatus status_of_entry(const char *path);
FileStatus status_of_descriptor(int file);

// Adds what a symbolic link points to. False if the path is no link.
bool read_link(Buffer *target, const char *path);
// Adds the absolute path, without links, '.' or '..'. False if nothing is there.
bool find_real_path(Buffer *real, const char *path);

// Returns a descriptor, or else -1 with errno set.
int open_to_read(const char *path);
int make_folder(const char *path);
// Replaces whatever is at `to`, in one step.
int move_file(const char *from, const char *to);

#endif
