#include "cases.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static File *known_files;

static void *must_have(void *memory) {
    if (!memory) {
        perror("swizzle-bench");
        exit(EXIT_FAILURE);
    }
    return memory;
}

// A file that is missing is remembered too, without text.
static const File *load_file(const char *path) {
    File **link = &known_files;
    while (*link && strcmp((*link)->path, path) != 0)
        link = &(*link)->next;
    File *file = *link;
    if (file) { // to the front, so that the search is not what gets timed
        *link = file->next;
        file->next = known_files;
        known_files = file;
    } else {
        file = must_have(calloc(1, sizeof *file));
        *file = (File){.next = known_files, .path = must_have(strdup(path))};
        known_files = file;
        struct stat status;
        if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
            FILE *stream = must_have(fopen(path, "rb"));
            file->text = must_have(calloc((size_t)status.st_size + SWZ_PADDING, 1));
            file->size = fread(file->text, 1, (size_t)status.st_size, stream);
            fclose(stream);
        }
    }
    return file->text ? file : NULL;
}

const File *find_included(const Case *shader, const char *requested, const char *includer) {
    char path[PATH_MAX];
    const char *slash = strrchr(includer, '/');
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - includer) : 0, includer,
             requested);
    const File *file = load_file(path);
    if (file)
        return file;
    snprintf(path, sizeof path, "%s/%s", shader->include_folder, requested);
    return load_file(path);
}

static char *take_field(char **rest) {
    char *field = *rest;
    *rest += strcspn(field, "\t\n");
    if (**rest)
        *(*rest)++ = '\0';
    return field;
}

bool read_case(FILE *list, Case *shader) {
    size_t capacity = 0;
    *shader = (Case){0};
    if (getline(&shader->line, &capacity, list) < 0) {
        free(shader->line);
        return false;
    }
    char *rest = shader->line;
    const char *path = take_field(&rest);
    const char *dot = strrchr(path, '.');
    shader->file = load_file(path);
    shader->stage = swz_stage_from_name(dot ? dot + 1 : "");
    shader->vulkan_minor = (unsigned)strtoul(take_field(&rest), NULL, 10);
    shader->include_folder = take_field(&rest);
    while (*rest && shader->macro_count < MOST_MACROS) {
        char *name = take_field(&rest);
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        const char *value = equals ? equals + 1 : "";
        shader->overrides[shader->macro_count] = (swz_override){name, strtod(value, NULL)};
        shader->macros[shader->macro_count++] = (swz_macro){name, value};
    }
    if (!shader->file || *rest) {
        fprintf(stderr, "swizzle-bench: '%s' is missing, or has too many macros\n", path);
        exit(EXIT_FAILURE);
    }
    return true;
}
