#include "files.h"

#include "encoding.h"
#include "swizzle.h"

#include <errno.h>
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

bool is_same_identity(FileIdentity a, FileIdentity b) {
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

int follow_links(Buffer *end, const char *path) {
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
