// Runs the command on inputs that are one program.

#include "clashes.h"
#include "formats.h"
#include "includes.h"
#include "replace.h"

#include <stdlib.h>
#include <string.h>

typedef struct Program {
    const Command *command;
    const swz_result *result;
} Program;

static void check_is_no_source(const Program *program, const char *path) {
    const Command *command = program->command;
    if (is_source(path, command->inputs, command->input_count, program->result))
        fail("cannot write '%s': it is the shader's source", path);
}

static void write_or_fail(const NewFile *files, size_t count) {
    const char *failed;
    int error = replace_files(files, count, &failed);
    if (error)
        fail("cannot write '%s': %s", failed, strerror(error));
}

// `header` holds the contents, where those are not the library's.
static NewFile file_of_stage(const Command *command, const swz_stage_result *stage,
                             const char *path, Buffer *header) {
    if (command->format != FORMAT_HEADER)
        return (NewFile){path, stage->output, stage->output_size};
    format_header(header, stage->output, stage->output_size, NULL, swz_stage_name(stage->stage));
    return (NewFile){path, header->bytes, header->size};
}

// No stage is written without the others.
static void write_stages(const Program *program) {
    const Command *command = program->command;
    const swz_result *result = program->result;
    Buffer paths[SWZ_STAGE_CALLABLE] = {0};
    Buffer headers[SWZ_STAGE_CALLABLE] = {0};
    PlannedOutput outputs[SWZ_STAGE_CALLABLE];
    NewFile files[SWZ_STAGE_CALLABLE + 1];
    Buffer rules = {0};
    size_t count = result->stage_count;
    for (size_t i = 0; i < count; i++) {
        const char *stage_name = swz_stage_name(result->stages[i]->stage);
        format_output_path(&paths[i], command, stage_name);
        const char *path = paths[i].bytes;
        check_is_no_source(program, path);
        if (is_folder(path))
            fail("cannot write '%s': it is a folder", path);
        if (command->depfile &&
            !format_rule(&rules, path, command->inputs, command->input_count, result))
            fail("cannot write '%s': a path has a character that a depfile cannot hold",
                 command->depfile);
        outputs[i] = (PlannedOutput){path, stage_name};
        files[i] = file_of_stage(command, result->stages[i], path, &headers[i]);
    }
    if (command->depfile)
        check_is_no_source(program, command->depfile);
    int error = command->output ? make_folders(command->output) : 0;
    if (error)
        fail("cannot make the folder '%s': %s", command->output, strerror(error));
    refuse_clashes(command, outputs, count);
    files[count] = (NewFile){command->depfile, rules.bytes, rules.size};
    write_or_fail(files, count + (command->depfile != NULL));

    for (size_t i = 0; i < count; i++) {
        buffer_free(&paths[i]);
        buffer_free(&headers[i]);
    }
    buffer_free(&rules);
}

// One JSON object, with each stage's reflection under its name.
static void write_reflections(const Program *program) {
    const swz_result *result = program->result;
    const char *path = program->command->output ? program->command->output : "-";
    check_is_no_source(program, path);
    Buffer json = {0};
    for (size_t i = 0; i < result->stage_count; i++) {
        buffer_print(&json, "%s\n  \"%s\": ", i ? "," : "{",
                     swz_stage_name(result->stages[i]->stage));
        for (const char *line = result->stages[i]->reflection_json; *line;) {
            size_t length = strcspn(line, "\n");
            buffer_add(&json, line, length);
            line += length + (line[length] != '\0');
            buffer_add_string(&json, *line ? "\n  " : "");
        }
    }
    buffer_add_string(&json, "\n}\n");
    write_or_fail(&(NewFile){path, json.bytes, json.size}, 1);
    buffer_free(&json);
}

int run_linked_command(const Command *command) {
    size_t count = command->input_count;
    Buffer *texts = allocate(count, sizeof *texts);
    swz_source *sources = allocate(count, sizeof *sources);
    Includer includer = {.command = command};
    for (size_t i = 0; i < count; i++) {
        const char *input = command->inputs[i];
        FileIdentity identity;
        int error = read_file(input, &texts[i], &identity);
        if (error)
            fail("cannot read '%s': %s", input, strerror(error));
        const char *name = is_standard_stream(input) ? "<stdin>" : input;
        sources[i] = (swz_source){.file_name = name_file(&includer, name, identity),
                                  .text = texts[i].bytes,
                                  .size = texts[i].size};
    }
    swz_options options = command->options;
    options.include = find_include;
    options.include_user = &includer;
    swz_result *result = command->action == ACTION_CHECK
                             ? swz_check_program(NULL, sources, count, &options)
                             : swz_compile_program(NULL, sources, count, &options);
    fputs(result->log, stderr);
    int status = exit_status(result);
    if (status == EXIT_DONE && command->action == ACTION_COMPILE)
        write_stages(&(Program){command, result});
    else if (status == EXIT_DONE && command->action == ACTION_REFLECT)
        write_reflections(&(Program){command, result});

    swz_result_free(result);
    free_includer(&includer);
    for (size_t i = 0; i < count; i++)
        buffer_free(&texts[i]);
    free(texts);
    free(sources);
    return status;
}
