#include "files.h"

#include "encoding.h"
#include "swizzle.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum {
    LARGEST_SOURCE = (64 << 20) + 8,
    READ_STEP = 16 << 10,
    MOST_LINKS = 40 // in one chain, as in Linux
};

// Paths

bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

bool is_absolute_path(const char *path) {
    return is_separator(path[0]) || drive_length(path);
}

const char *base_name(const char *path) {
    const char *start = path + drive_length(path);
    const char *name = start + strlen(start);
    while (name > start && !is_separator(name[-1]))
        name--;
    return name;
}

const char *file_extension(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot + 1 : "";
}

bool is_folder(const char *path) {
    return status_of_path(path).kind == KIND_FOLDER;
}

static bool is_same_identity(FileIdentity a, FileIdentity b) {
    return a.device == b.device && a.number == b.number;
}

bool is_same_file(const char *a, const char *b) {
    FileStatus first = status_of_path(a);
    return first.kind == KIND_REGULAR &&
           is_same_identity(first.identity, status_of_path(b).identity);
}

// A part may fail and the next succeed, as the server does in a network path.
int make_folders(const char *path) {
    Buffer partial = {0};
    int error = 0;
    for (const char *at = path; *at; at++) {
        buffer_add(&partial, at, 1);
        if (at[1] && !is_separator(at[1]))
            continue;
        int failure = make_folder(partial.bytes);
        if (!failure || is_folder(partial.bytes))
            error = 0;
        else if (!error)
            error = failure;
    }
    buffer_free(&partial);
    return error == EEXIST ? ENOTDIR : error;
}

// Where a chain of symbolic links ends, even if nothing is there.
static int follow_links(Buffer *end, const char *path) {
    buffer_add_string(end, path);
    for (unsigned count = 0; count < MOST_LINKS; count++) {
        Buffer target = {0};
        if (!read_link(&target, end->bytes))
            return 0;
        end->size =
            is_absolute_path(target.bytes) ? 0 : (size_t)(base_name(end->bytes) - end->bytes);
        buffer_add_string(end, target.bytes);
        buffer_free(&target);
    }
    return ELOOP;
}

Destination destination_of(const char *path) {
    Destination place = {0};
    Buffer folder = {0};
    follow_links(&folder, path);
    buffer_add_string(&place.name, base_name(folder.bytes));
    folder.size -= place.name.size;
    buffer_add_string(&folder, ".");
    if (!is_standard_stream(path))
        place.folder = status_of_path(folder.bytes).identity;
    buffer_free(&folder);
    return place;
}

int compare_file_names(const char *a, const char *b) {
#if defined(__APPLE__) || defined(_WIN32)
    return strcasecmp(a, b);
#else
    return strcmp(a, b);
#endif
}

static bool is_within(const char *resolved, const char *folder) {
    Buffer root = {0};
    if (!find_real_path(&root, folder))
        return false;
    size_t length = root.size - is_separator(root.bytes[root.size - 1]);
    bool is_inside = strncmp(resolved, root.bytes, length) == 0 && is_separator(resolved[length]);
    buffer_free(&root);
    return is_inside;
}

int resolve_within(Buffer *resolved, const char *path, const char *const *folders, size_t count) {
    if (!find_real_path(resolved, path) || status_of_path(resolved->bytes).kind != KIND_REGULAR)
        return ENOENT;
    for (size_t i = 0; i < count; i++) {
        if (is_within(resolved->bytes, folders[i]))
            return 0;
    }
    return ENOENT;
}

// Reading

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
    int file = is_standard_stream(path) ? STDIN_FILENO : open_to_read(path);
    if (file < 0)
        return errno;
    FileStatus status = status_of_descriptor(file);
    int error = read_all(file, status.size, contents);
    *identity = status.identity;
    if (!is_standard_stream(path))
        close(file);
    if (!error && contents->size < LARGEST_SOURCE) // converted, a part could pass for the whole
        convert_to_utf8(contents);
    return error;
}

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

// The process

bool errors_can_have_color(void) {
    const char *terminal = getenv("TERM");
    const char *refusal = getenv("NO_COLOR");
    return !(refusal && *refusal) && !(terminal && strcmp(terminal, "dumb") == 0) &&
           errors_go_to_terminal();
}
