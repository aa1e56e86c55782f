#include "includes.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    // Of what one shader has included, for the next.
    MOST_KEPT_FILES = 256,
    MOST_KEPT_TEXT = 16 << 20
};

static KnownFile *know_file(Includer *includer, FileIdentity identity) {
    for (KnownFile *file = includer->known; file; file = file->next) {
        if (is_same_identity(file->identity, identity))
            return file;
    }
    KnownFile *file = allocate(1, sizeof *file);
    *file = (KnownFile){.next = includer->known, .identity = identity};
    includer->known = file;
    return file;
}

static const char *settle_name(KnownFile *file, const char *path) {
    if (file->name.size == 0)
        buffer_add_string(&file->name, path);
    return file->name.bytes;
}

const char *name_file(Includer *includer, const char *path, FileIdentity identity) {
    return settle_name(know_file(includer, identity), path);
}

bool is_source(const char *path, const char *const *inputs, size_t input_count,
               const swz_result *result) {
    bool is_found = false;
    for (size_t i = 0; i < input_count; i++)
        is_found |= is_same_file(path, inputs[i]);
    for (size_t i = 0; i < result->included_file_count; i++)
        is_found |= is_same_file(path, result->included_files[i]);
    return is_found;
}

// Reads Includer.path into Includer.text, if the command allows that.
static int read_include(Includer *includer, FileIdentity *identity) {
    const Command *command = includer->command;
    if (!command->confines_includes)
        return read_file(includer->path.bytes, &includer->text, identity);
    Buffer resolved = {0};
    int error = resolve_within(&resolved, includer->path.bytes, command->include_folders,
                               command->include_folder_count);
    if (!error)
        error = read_file(resolved.bytes, &includer->text, identity);
    buffer_free(&resolved);
    return error;
}

// Finds the file at Includer.path, and reads it unless that path has led to it before.
static int load_include(Includer *includer, KnownFile **found) {
    const char *path = includer->path.bytes;
    size_t hash = 0;
    for (const char *at = path; *at; at++)
        hash = hash * 31 + (unsigned char)*at;
    KnownPath *known = &includer->paths[hash % KNOWN_PATH_COUNT];
    if (known->file && strcmp(known->path.bytes, path) == 0) {
        *found = known->file;
        return 0;
    }
    FileIdentity identity;
    int error = read_include(includer, &identity);
    if (error)
        return error;
    KnownFile *file = know_file(includer, identity);
    if (file->text.size == 0) {
        static const char padding[SWZ_PADDING];
        file->text = includer->text;
        includer->text = (Buffer){0};
        buffer_add(&file->text, padding, sizeof padding);
    }
    known->file = file;
    known->path.size = 0;
    buffer_add_string(&known->path, path);
    *found = file;
    return 0;
}

static int try_folder(Includer *includer, const char *folder, size_t length, swz_include *include) {
    Buffer *path = &includer->path;
    path->size = 0;
    bool is_absolute = is_absolute_path(include->requested);
    buffer_add(path, folder, is_absolute ? 0 : length);
    if (path->size && !is_separator(path->bytes[path->size - 1]))
        buffer_add_string(path, "/");
    else if (is_standard_stream(include->requested))
        buffer_add_string(path, "./");
    for (const char *at = include->requested; *at; at++)
        buffer_add(path, *at == '\\' ? "/" : at, 1);

    KnownFile *file = NULL;
    int error = load_include(includer, &file);
    if (error)
        return error == ENOTDIR || error == EISDIR ? ENOENT : error;
    include->name = settle_name(file, path->bytes);
    include->text = file->text.bytes;
    include->size = file->text.size - SWZ_PADDING;
    include->is_padded = 1;
    return 0;
}

int find_include(void *user, swz_include *include) {
    Includer *includer = user;
    const Command *command = includer->command;
    int error = ENOENT;
    if (!include->is_angled || is_absolute_path(include->requested)) {
        size_t length = (size_t)(base_name(include->includer) - include->includer);
        error = try_folder(includer, include->includer, length, include);
    }
    for (size_t i = 0; error == ENOENT && i < command->include_folder_count; i++)
        error = try_folder(includer, command->include_folders[i],
                           strlen(command->include_folders[i]), include);
    if (error == ENOENT && command->confines_includes)
        include->error = "it is in no folder given with -I, and --confine-includes allows no other";
    else if (error == ENOENT)
        include->error = include->is_angled
                             ? "it is in no folder given with -I"
                             : "it is neither beside this file nor in a folder given with -I";
    else if (error)
        include->error = strerror(error);
    return !error;
}

static void forget_file(KnownFile **link) {
    KnownFile *file = *link;
    *link = file->next;
    buffer_free(&file->name);
    buffer_free(&file->text);
    free(file);
}

void free_includer(Includer *includer) {
    buffer_free(&includer->path);
    buffer_free(&includer->text);
    for (size_t i = 0; i < KNOWN_PATH_COUNT; i++)
        buffer_free(&includer->paths[i].path);
    while (includer->known)
        forget_file(&includer->known);
    *includer = (Includer){.command = includer->command};
}

void end_shader(Includer *includer) {
    size_t count = 0;
    size_t size = 0;
    for (KnownFile **link = &includer->known; *link;) {
        KnownFile *file = *link;
        if (file->text.size == 0) {
            forget_file(link);
            continue;
        }
        file->name.size = 0;
        count++;
        size += file->text.size;
        link = &file->next;
    }
    if (count > MOST_KEPT_FILES || size > MOST_KEPT_TEXT)
        free_includer(includer);
}
