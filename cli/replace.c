#include "replace.h"

#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

// Interruptions wait while there are temporary files, so that none is left behind.

static atomic_int writer_count;
static atomic_int interruption;

static void interrupt(int number) {
    signal(number, SIG_DFL);
    interruption = number;
    if (writer_count == 0)
        raise(number);
}

static void defer_interruptions(void) {
    static const int numbers[] = {SIGINT, SIGTERM,
#ifdef SIGHUP
                                  SIGHUP
#endif
    };
    static atomic_flag is_installed = ATOMIC_FLAG_INIT;
    writer_count++;
    if (atomic_flag_test_and_set(&is_installed))
        return;
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        if (signal(numbers[i], interrupt) == SIG_IGN)
            signal(numbers[i], SIG_IGN);
    }
}

static void allow_interruptions(void) {
    if (--writer_count == 0 && interruption)
        raise(interruption);
}

// Writing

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

// A regular file, which is written beside its place and then moved there.
typedef struct Replacement {
    Buffer place; // empty for a stream
    Buffer temporary;
    unsigned mode;
} Replacement;

// Finds the place of a regular file, or else writes to the stream.
static int begin_replacement(Replacement *replacement, const NewFile *file) {
    if (is_standard_stream(file->path))
        return write_all(STDOUT_FILENO, file->bytes, file->size);
    FileStatus status = status_of_entry(file->path);
    bool is_link = status.kind == KIND_LINK;
    if (is_link)
        status = status_of_path(file->path);
    bool exists = status.kind != KIND_NONE;
    // /dev/stdout may be appended to.
    if (is_link && exists &&
        is_same_identity(status.identity, status_of_descriptor(STDOUT_FILENO).identity))
        return write_all(STDOUT_FILENO, file->bytes, file->size);
    if (exists && status.kind != KIND_REGULAR)
        return write_and_close(open(file->path, O_WRONLY), file->bytes, file->size);
    replacement->mode = exists ? status.permissions : 0666;
    if (is_link)
        return follow_links(&replacement->place, file->path);
    buffer_add_string(&replacement->place, file->path);
    return 0;
}

static int write_temporary(Replacement *replacement, const NewFile *file) {
    static atomic_uint serial;
    if (interruption)
        return EINTR;
    const char *place = replacement->place.bytes;
    Buffer *path = &replacement->temporary;
    int opened;
    do {
        path->size = 0;
        buffer_print(path, "%.*s.swizzle-%ld-%u", (int)(base_name(place) - place), place,
                     (long)getpid(), serial++);
        opened = open(path->bytes, O_WRONLY | O_CREAT | O_EXCL, replacement->mode);
    } while (opened < 0 && errno == EEXIST);
    if (opened < 0)
        path->size = 0;
    return write_and_close(opened, file->bytes, file->size);
}

int replace_files(const NewFile *files, size_t count, const char **failed) {
    Replacement *replacements = allocate(count, sizeof *replacements);
    int error = 0;
    for (size_t i = 0; i < count && !error; i++) {
        *failed = files[i].path;
        error = begin_replacement(&replacements[i], &files[i]);
    }
    defer_interruptions();
    for (size_t i = 0; i < count && !error; i++) {
        *failed = files[i].path;
        error = replacements[i].place.size ? write_temporary(&replacements[i], &files[i]) : 0;
    }
    for (size_t i = 0; i < count; i++) {
        Replacement *each = &replacements[i];
        if (each->temporary.size && !error) {
            error = move_file(each->temporary.bytes, each->place.bytes);
            *failed = files[i].path;
        }
        if (each->temporary.size && error)
            unlink(each->temporary.bytes);
        buffer_free(&each->place);
        buffer_free(&each->temporary);
    }
    allow_interruptions();
    free(replacements);
    return error;
}

int replace_file(const char *path, const void *bytes, size_t size) {
    const char *failed;
    return replace_files(&(NewFile){path, bytes, size}, 1, &failed);
}
