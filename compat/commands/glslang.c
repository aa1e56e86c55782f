// Behaves as glslangValidator.

#include "glslang.h"

#include "../core/messages.h"

#include <stdlib.h>
#include <string.h>

enum {
    EXIT_NOT_COMPILED = 2,
    EXIT_NOT_LINKED = 3,
    WORDS_PER_LINE = 8,
};

// Includes

// glslang looks beside each of the files that are open, from the innermost out, and then in the
// folders of -I.
typedef struct NestedIncluder {
    Includer plain;
    Buffer open_files; // their names, as pointers
    bool is_enabled;   // a source or the preamble names an extension that has '#include'
} NestedIncluder;

static bool names_include_extension(const char *text) {
    return text && (strstr(text, "GL_GOOGLE_include_directive") ||
                    strstr(text, "GL_ARB_shading_language_include"));
}

static int find_nested_include(void *user, swz_include *include) {
    NestedIncluder *includer = user;
    if (!includer->is_enabled) {
        include->error = "add '#extension GL_GOOGLE_include_directive : require'";
        return false;
    }
    const char *asker = include->includer;
    includer->open_files.size = (include->depth - 1) * sizeof asker;
    buffer_add(&includer->open_files, &asker, sizeof asker);

    const Command *files = includer->plain.command;
    Command without_folders = {0};
    includer->plain.command = &without_folders;
    bool is_found = false;
    for (uint32_t depth = include->depth; depth > 0 && !is_found; depth--) {
        include->includer = ((const char **)includer->open_files.bytes)[depth - 1];
        is_found = find_include(&includer->plain, include);
    }
    includer->plain.command = files;
    include->includer = asker;
    return is_found || find_include(&includer->plain, include);
}

// Sources

static swz_stage stage_of(const Glslang *glslang, const char *path) {
    if (is_among(file_extension(path), "hlsl"))
        refuse_call(glslang->call, "'%s': swizzle does not read HLSL", path);
    if (glslang->options.stage)
        return glslang->options.stage;
    Buffer name = {0};
    buffer_add_string(&name, path);
    if (is_among(file_extension(name.bytes), "glsl"))
        name.bytes[name.size - strlen(".glsl")] = '\0';
    swz_stage stage = swz_stage_from_name(file_extension(name.bytes));
    buffer_free(&name);
    if (!stage)
        refuse_call(glslang->call, "'%s': its name tells no stage, so give one with -S", path);
    return stage;
}

static swz_source read_source(const Glslang *glslang, Includer *includer, const char *path) {
    swz_stage stage = stage_of(glslang, path);
    Buffer text = {0};
    FileIdentity identity;
    int error = read_file(path, &text, &identity);
    if (error)
        refuse_call(glslang->call, "unable to open input file '%s': %s", path, strerror(error));
    buffer_add_string(&text, ""); // which terminates it
    const char *name = is_standard_stream(path) ? "stdin" : path;
    name_file(includer, name, identity);
    return (swz_source){.file_name = name, .text = text.bytes, .size = text.size, .stage = stage};
}

// The set of --rsb may be for one stage, and the library takes one for the whole call.
static swz_options options_for(const Glslang *glslang, const swz_source *sources, size_t count) {
    swz_options options = glslang->options;
    options.file_name = sources->file_name;
    options.stage = sources->stage;
    size_t others = 0;
    for (size_t i = 0; glslang->default_set_stage && i < count; i++)
        others += sources[i].stage != glslang->default_set_stage;
    if (others == count)
        options.default_set = 0;
    else if (others)
        refuse_call(glslang->call, "--rsb: swizzle cannot give linked stages different sets");
    return options;
}

// Messages

static Messages gather_messages(const Glslang *glslang, const swz_result *result,
                                const char *numbered_file) {
    Buffer folder = {0};
    if (glslang->switches & SHOWS_ABSOLUTE_PATHS)
        find_real_path(&folder, ".");
    MessageStyle style = {.is_glslang = true,
                          .has_columns = glslang->switches & SHOWS_COLUMNS,
                          .hides_forced_version = true,
                          .numbered_file = numbered_file,
                          .folder = folder.bytes};
    Messages messages = {0};
    add_messages(&messages, result, &style);
    buffer_free(&folder);
    if (messages.error_count)
        grow_format(&messages.text, "ERROR: %zu compilation errors.  No code generated.\n\n",
                    messages.error_count);
    grow_string(&messages.text, messages.text.size ? "\n" : "");
    return messages;
}

static int status_of(const swz_result *result) {
    if (result->status != SWZ_ERROR_SHADER)
        return result->status == SWZ_OK ? EXIT_DONE : EXIT_REFUSED;
    for (size_t i = 0; i < result->diagnostic_count; i++) {
        const swz_diagnostic *diagnostic = result->diagnostics[i];
        if (diagnostic->severity == SWZ_SEVERITY_ERROR &&
            !is_among(diagnostic->code, "entry-point link-mismatch recursion"))
            return EXIT_NOT_COMPILED;
    }
    return EXIT_NOT_LINKED;
}

// Without linking

// Checked files have their messages on standard output, where the source is called "0".
static int run_alone(const Glslang *glslang, swz_context *context, const swz_source *source) {
    swz_options options = options_for(glslang, source, 1);
    bool preprocesses = glslang->switches & PREPROCESSES;
    swz_result *result =
        preprocesses
            ? swz_dump(context, source->text, source->size, &options, SWZ_DUMP_PREPROCESSED_LINES)
            : swz_check(context, source->text, source->size, &options, NULL);
    bool keeps_name = preprocesses || glslang->switches & SHOWS_ABSOLUTE_PATHS;
    Messages messages = gather_messages(glslang, result, keeps_name ? NULL : source->file_name);
    if (!(glslang->switches & IS_SILENT)) {
        if (!preprocesses && (messages.text.size || glslang->files.input_count > 1))
            puts(source->file_name);
        fputs(growing_text(&messages.text), preprocesses ? stderr : stdout);
    }
    if (result->output)
        fwrite(result->output, 1, result->output_size, stdout);
    int status = status_of(result);
    growing_free(&messages.text);
    swz_result_free(result);
    return status == EXIT_NOT_LINKED ? EXIT_NOT_COMPILED : status;
}

// With linking

static void format_numbers(Buffer *out, Spirv module, const char *array_name) {
    buffer_print(out, "\t// swizzle %s\n", swz_version());
    if (array_name)
        buffer_print(out, "\t #pragma once\nconst uint32_t %s[] = {\n", array_name);
    format_words(out, module, WORDS_PER_LINE, "\t");
    buffer_add_string(out, array_name ? "\n};\n" : "\n");
}

static bool write_module(const Glslang *glslang, const swz_stage_result *stage, const char *path,
                         Origins origins) {
    SpirvEdits edits = {.strips_names = glslang->switches & STRIPS_NAMES,
                        .clamps_nan = glslang->switches & CLAMPS_NAN,
                        .entry_name = glslang->renames_main ? glslang->entry_name : NULL};
    Growing edited = {0};
    Spirv module = {stage->output, stage->output_size / sizeof(uint32_t)};
    module = edit_spirv(module, edits, &edited);
    Growing assembly = {0};
    if (glslang->switches & DISASSEMBLES)
        disassemble_spirv(module, &assembly);
    if (edited.has_failed || assembly.has_failed)
        refuse_call(glslang->call, "out of memory");
    fputs(growing_text(&assembly), stdout);

    Buffer numbers = {0};
    if (glslang->switches & WRITES_NUMBERS)
        format_numbers(&numbers, module, glslang->array_name);
    bool is_written = numbers.size
                          ? save_output(glslang->call, path, numbers.bytes, numbers.size, origins)
                          : save_output(glslang->call, path, module.words,
                                        module.count * sizeof(uint32_t), origins);
    buffer_free(&numbers);
    growing_free(&assembly);
    growing_free(&edited);
    return is_written;
}

static bool write_modules(const Glslang *glslang, const swz_result *result) {
    Origins origins = {glslang->files.inputs, glslang->files.input_count, result};
    Buffer rules = {0};
    bool is_written = true;
    for (size_t i = 0; i < result->stage_count && is_written; i++) {
        char by_stage[16];
        snprintf(by_stage, sizeof by_stage, "%s.spv", swz_stage_name(result->stages[i]->stage));
        const char *path = glslang->output ? glslang->output : by_stage;
        is_written = write_module(glslang, result->stages[i], path, origins);
        if (is_written && glslang->depfile && (i == 0 || !glslang->output))
            is_written = format_dependencies(glslang->call, &rules, path, origins.inputs,
                                             origins.input_count, result);
    }
    if (is_written && glslang->depfile)
        is_written = save_output(glslang->call, glslang->depfile, rules.bytes, rules.size, origins);
    buffer_free(&rules);
    return is_written;
}

static void print_reflection_of(const Glslang *glslang, const swz_result *result) {
    const swz_reflection *stages[SWZ_STAGE_CALLABLE];
    for (size_t i = 0; i < result->stage_count; i++)
        stages[i] = result->stages[i]->reflection;
    print_glslang_reflection((Reflected){stages, result->stage_count, glslang->switches});
}

static int run_linked(const Glslang *glslang, swz_context *context, const swz_source *sources) {
    size_t count = glslang->files.input_count;
    swz_options options = options_for(glslang, sources, count);
    bool writes = options.environment != SWZ_ENV_AUTO;
    if (!writes && glslang->switches & REFLECTS) { // the program as OpenGL's driver would have it
        options.target = SWZ_TARGET_GLSL;
        options.environment = SWZ_ENV_OPENGL;
    }
    swz_result *result = writes ? swz_compile_program(context, sources, count, &options)
                                : swz_check_program(context, sources, count, &options);
    Messages messages = gather_messages(glslang, result, NULL);
    for (size_t i = 0; i < count && !(glslang->switches & (IS_QUIET | IS_SILENT)); i++)
        fprintf(stderr, "%s\n", sources[i].file_name);
    if (!(glslang->switches & IS_SILENT))
        fputs(growing_text(&messages.text), stderr);

    int status = status_of(result);
    if (status == EXIT_DONE && glslang->switches & REFLECTS)
        print_reflection_of(glslang, result);
    if (writes && status != EXIT_DONE)
        puts("SPIR-V is not generated for failed compile or link");
    else if (writes && !write_modules(glslang, result))
        status = EXIT_REFUSED;
    growing_free(&messages.text);
    swz_result_free(result);
    return status;
}

int run_glslang(Call *call) {
    Glslang glslang;
    parse_glslang(&glslang, call);
    NestedIncluder includer = {.plain.command = &glslang.files,
                               .is_enabled = names_include_extension(glslang.options.preamble)};
    glslang.options.include = find_nested_include;
    glslang.options.include_user = &includer;
    size_t count = glslang.files.input_count;
    swz_source *sources = allocate(count, sizeof *sources);
    for (size_t i = 0; i < count; i++) {
        sources[i] = read_source(&glslang, &includer.plain, glslang.files.inputs[i]);
        includer.is_enabled |= names_include_extension(sources[i].text);
    }

    swz_context *context = swz_context_create(NULL);
    int status = glslang.switches & LINKS ? run_linked(&glslang, context, sources) : EXIT_DONE;
    for (size_t i = 0; i < count && !(glslang.switches & LINKS); i++) {
        int own = run_alone(&glslang, context, &sources[i]);
        status = own > status ? own : status;
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        refuse_call(call, "cannot write to standard output");

    swz_context_free(context);
    for (size_t i = 0; i < count; i++)
        free((char *)sources[i].text);
    free(sources);
    free_includer(&includer.plain);
    buffer_free(&includer.open_files);
    buffer_free(&glslang.preamble);
    buffer_free(&glslang.limits);
    buffer_free(&glslang.shifts);
    free(glslang.files.inputs);
    free(glslang.files.include_folders);
    return status;
}
