// What the command line asks for.
#ifndef SWZ_CLI_COMMAND_H
#define SWZ_CLI_COMMAND_H

#include "swizzle.h"

#include <stdbool.h>

// Exit statuses. Of several, the highest wins.
enum {
    EXIT_DONE = 0,
    EXIT_SHADER_AT_FAULT = 1,
    EXIT_CALL_AT_FAULT = 2
};

typedef enum Action {
    ACTION_CHECK,
    ACTION_COMPILE,
    // The rest take one shader.
    ACTION_DUMP,
    ACTION_REFLECT,
    ACTION_RENDER
} Action;

typedef enum OutputFormat {
    FORMAT_BY_NAME,
    FORMAT_BINARY,
    FORMAT_HEADER
} OutputFormat;

// An option's NAME=VALUE, or NUMBER=VALUE.
typedef struct Setting {
    const char *name;
    uint32_t number;
    const char *value;
} Setting;

typedef struct Settings {
    Setting *items;
    size_t count;
} Settings;

enum {
    DEFAULT_PICTURE = 512,
    LARGEST_PICTURE = 16384 // on a side
};

// What render is asked for.
typedef struct Drawing {
    uint32_t width;
    uint32_t height;
    Settings uniforms;
    Settings images;
    Settings vertices;
} Drawing;

typedef struct Command {
    Action action;
    swz_dump_kind dump_kind;
    swz_options options;
    const char **inputs;
    size_t input_count;
    const char **include_folders;
    size_t include_folder_count;
    bool confines_includes; // to those folders
    swz_macro *macros;
    swz_override *overrides;
    swz_remap *remaps;
    swz_limit *limits;
    char *limit_names; // the text of their file
    const char *output;
    const char *depfile;
    const char *array_name;
    OutputFormat format;
    bool links;
    unsigned thread_count; // 0 for one a core
    char default_version[8];
    Drawing drawing;
} Command;

static inline int exit_status(const swz_result *result) {
    if (result->status == SWZ_OK)
        return EXIT_DONE;
    return result->status == SWZ_ERROR_SHADER ? EXIT_SHADER_AT_FAULT : EXIT_CALL_AT_FAULT;
}

// Exits if the arguments are wrong, or ask only for help or the version. Changes `argv`.
void parse_command(Command *command, int argc, char **argv);
void free_command(Command *command);

// Runs the command on each of its inputs, and returns the exit status.
int run_command(const Command *command);
// As that, with the inputs as one program.
int run_linked_command(const Command *command);

void print_help(void);
void print_extensions(void);

#endif
