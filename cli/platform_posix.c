#include "platform.h"

#ifndef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

void prepare_process(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool errors_go_to_terminal(void) {
    return isatty(STDERR_FILENO);
}

unsigned core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}

bool is_separator(char byte) {
    return byte == '/';
}

size_t drive_length(const char *path) {
    (void)path;
    return 0;
}

static FileStatus describe(const struct stat *status) {
    FileKind kind = S_ISREG(status->st_mode)   ? KIND_REGULAR
                    : S_ISDIR(status->st_mode) ? KIND_FOLDER
                    : S_ISLNK(status->st_mode) ? KIND_LINK
                                               : KIND_STREAM;
    return (FileStatus){
        kind, {status->st_dev, status->st_ino}, (size_t)status->st_size, status->st_mode & 0777};
}

FileStatus status_of_path(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? describe(&status) : (FileStatus){0};
}

FileStatus status_of_entry(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 ? describe(&status) : (FileStatus){0};
}

FileStatus status_of_descriptor(int file) {
    struct stat status;
    return fstat(file, &status) == 0 ? describe(&status) : (FileStatus){0};
}

bool read_link(Buffer *target, const char *path) {
    char text[PATH_MAX];
    ssize_t length = readlink(path, text, sizeof text);
    if (length > 0)
        buffer_add(target, text, (size_t)length);
    return length > 0;
}

bool find_real_path(Buffer *real, const char *path) {
    char text[PATH_MAX];
    if (!realpath(path, text))
        return false;
    buffer_add_string(real, text);
    return true;
}

int open_to_read(const char *path) {
    return open(path, O_RDONLY);
}

int make_folder(const char *path) {
    return mkdir(path, 0777) == 0 ? 0 : errno;
}

int move_file(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}

#endif
