#include "files.h"

#include "swizzle.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_SOURCE = (64 << 20) + 8,
    READ_STEP = 16 << 10
};

bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_extension(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot + 1 : "";
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool is_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && S_ISREG(first.st_mode) && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

int make_folders(const char *path) {
    Buffer partial = {0};
    int error = 0;
    for (const char *at = path; *at && !error;) {
        size_t length = strcspn(at + 1, "/") + 1;
        buffer_add(&partial, at, length);
        at += length;
        if (mkdir(partial.bytes, 0777) != 0)
            error = errno;
        if (error && is_folder(partial.bytes))
            error = 0;
    }
    buffer_free(&partial);
    return error == EEXIST ? ENOTDIR : error;
}

static int read_all(int file, size_t expected, Buffer *contents) {
    contents->size = 0;
    buffer_reserve(contents, expected < LARGEST_SOURCE ? expected + SWZ_PADDING : LARGEST_SOURCE);
    while (contents->size < LARGEST_SOURCE) {
        if (contents->size + 1 >= contents->capacity)
            buffer_reserve(contents, READ_STEP);
        ssize_t count =
            read(file, contents->bytes + contents->size, contents->capacity - contents->size - 1);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return errno;
        contents->size += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

int read_file(const char *path, Buffer *contents, FileIdentity *identity) {
    int file = is_standard_stream(path) ? STDIN_FILENO : open(path, O_RDONLY);
    if (file < 0)
        return errno;
    struct stat status = {0};
    int error =
        fstat(file, &status) == 0 ? read_all(file, (size_t)status.st_size, contents) : errno;
    *identity = (FileIdentity){status.st_dev, status.st_ino};
    if (!is_standard_stream(path))
        close(file);
    return error;
}

static int write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t count = write(file, bytes, size);
        if (count < 0 && errno != EINTR)
            return errno;
        bytes += count > 0 ? count : 0;
        size -= count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static int write_and_close(int file, const void *bytes, size_t size) {
    if (file < 0)
        return errno;
    int error = write_all(file, bytes, size);
    return close(file) != 0 && !error ? errno : error;
}

// Writes a new file beside the old one, and then moves it into its place.
static int replace_regular_file(const char *path, const struct stat *old, const void *bytes,
                                size_t size) {
    static atomic_uint serial;
    Buffer temporary = {0};
    int file;
    do {
        temporary.size = 0;
        buffer_print(&temporary, "%.*s.swizzle-%ld-%u", (int)(base_name(path) - path), path,
                     (long)getpid(), serial++);
        file = open(temporary.bytes, O_WRONLY | O_CREAT | O_EXCL, old ? old->st_mode & 0777 : 0666);
    } while (file < 0 && errno == EEXIST);
    int error = write_and_close(file, bytes, size);
    if (!error && rename(temporary.bytes, path) != 0)
        error = errno;
    if (error && file >= 0)
        unlink(temporary.bytes);
    buffer_free(&temporary);
    return error;
}

int replace_file(const char *path, const void *bytes, size_t size) {
    if (is_standard_stream(path))
        return write_all(STDOUT_FILENO, bytes, size);
    struct stat status;
    if (lstat(path, &status) != 0)
        return replace_regular_file(path, NULL, bytes, size);
    if (S_ISREG(status.st_mode))
        return replace_regular_file(path, &status, bytes, size);

    // A link is followed, and a device or a pipe is simply written to.
    char *target =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) ? realpath(path, NULL) : NULL;
    int error = target ? replace_regular_file(target, &status, bytes, size)
                       : write_and_close(open(path, O_WRONLY | O_CREAT, 0666), bytes, size);
    free(target);
    return error;
}

bool errors_can_have_color(void) {
    const char *terminal = getenv("TERM");
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           isatty(STDERR_FILENO);
}

unsigned core_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}
