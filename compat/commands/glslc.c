// Behaves as glslc.

#include "glslc.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORDS_PER_LINE = 4
};

// What lasts from one input to the next.
typedef struct Batch {
    swz_context *context;
    Includer includer;
    size_t errors;
    size_t warnings;
} Batch;

// What the object is called: it goes in the current folder. Only six stages keep their extension.
static void name_object(Buffer *out, const Glslc *glslc, const char *input) {
    if (glslc->output && !glslc->lists_only) {
        buffer_add_string(out, glslc->output);
        return;
    }
    const char *name = base_name(input);
    const char *extension = file_extension(name);
    bool keeps_all = !*extension || is_among(extension, "vert frag tesc tese geom comp");
    buffer_add(out, name, keeps_all ? strlen(name) : (size_t)(extension - 1 - name));
    buffer_add_string(out, glslc->product == PRODUCT_ASSEMBLY ? ".spvasm" : ".spv");
}

static bool write_product(const Glslc *glslc, const char *object, const Outcome *outcome,
                          Origins origins) {
    const char *path = glslc->output                            ? glslc->output
                       : glslc->product == PRODUCT_PREPROCESSED ? "-"
                       : glslc->names_by_input                  ? object
                                                                : "a.spv";
    if (glslc->format <= WORDS_BINARY)
        return save_output(glslc->call, path, outcome->output, outcome->output_size, origins);
    bool has_braces = glslc->format == WORDS_IN_BRACES;
    Buffer text = {0};
    buffer_add_string(&text, has_braces ? "{" : "");
    format_words(&text, (Spirv){outcome->output, outcome->output_size / sizeof(uint32_t)},
                 WORDS_PER_LINE, "");
    buffer_add_string(&text, has_braces ? "}\n" : "\n");
    bool is_written = save_output(glslc->call, path, text.bytes, text.size, origins);
    buffer_free(&text);
    return is_written;
}

static bool write_rule(const Glslc *glslc, const char *object, Origins origins) {
    Buffer path = {0};
    if (glslc->list_file)
        buffer_add_string(&path, glslc->list_file);
    else if (glslc->lists_only)
        buffer_add_string(&path, glslc->output ? glslc->output : "-");
    else
        buffer_print(&path, "%s.d", object);

    // As in a C compiler, the text of -MT is already in make's syntax.
    Buffer rule = {0};
    buffer_add_string(&rule, glslc->list_target ? glslc->list_target : "");
    bool is_written = format_dependencies(glslc->call, &rule, glslc->list_target ? "" : object,
                                          origins.inputs, 1, origins.result) &&
                      save_output(glslc->call, path.bytes, rule.bytes, rule.size, origins);
    buffer_free(&rule);
    buffer_free(&path);
    return is_written;
}

static bool write_outputs(const Glslc *glslc, const char *input, const Outcome *outcome) {
    Buffer object = {0};
    name_object(&object, glslc, input);
    Origins origins = {&input, 1, outcome->result};
    bool is_written = glslc->lists_only || write_product(glslc, object.bytes, outcome, origins);
    if (is_written && (glslc->lists_only || glslc->lists_too))
        is_written = write_rule(glslc, object.bytes, origins);
    buffer_free(&object);
    return is_written;
}

static void complain_of_stage(const Glslc *glslc, const char *input) {
    const char *reason = "file not recognized: name its stage with -fshader-stage";
    if (is_standard_stream(input))
        reason = "-fshader-stage required when input is from standard input";
    else if (is_among(file_extension(input), "glsl"))
        reason = ".glsl file encountered but no -fshader-stage specified ahead";
    complain(glslc->call, "'%s': %s", input, reason);
}

static bool compile_text(const Glslc *glslc, Batch *batch, const char *input, Job job) {
    Outcome outcome = compile_as_shaderc(batch->context, &glslc->settings, &job);
    if (outcome.verdict == VERDICT_NO_STAGE) {
        complain_of_stage(glslc, input);
    } else {
        fputs(growing_text(&outcome.messages.text), stderr);
        batch->errors += outcome.messages.error_count;
        batch->warnings += outcome.messages.warning_count;
    }
    bool is_done = outcome.verdict == VERDICT_DONE && write_outputs(glslc, input, &outcome);
    outcome_free(&outcome);
    return is_done;
}

static bool compile_input(const Glslc *glslc, Batch *batch, size_t index) {
    const char *input = glslc->files.inputs[index];
    if (is_among(file_extension(input), "hlsl") ||
        (is_among(file_extension(input), "spvasm") && !glslc->stages[index])) {
        complain(glslc->call, "'%s': swizzle reads neither HLSL nor SPIR-V assembly", input);
        return false;
    }
    Buffer text = {0};
    FileIdentity identity;
    int error = read_file(input, &text, &identity);
    bool is_done = false;
    if (error) {
        complain(glslc->call, "cannot open input file: '%s': %s", input, strerror(error));
    } else {
        const char *name = is_standard_stream(input) ? "<stdin>" : input;
        Job job = {.product = glslc->product,
                   .name = name_file(&batch->includer, name, identity),
                   .text = text.bytes,
                   .size = text.size,
                   .stage = glslc->stages[index],
                   .include = find_include,
                   .include_user = &batch->includer};
        is_done = compile_text(glslc, batch, input, job);
    }
    end_shader(&batch->includer);
    buffer_free(&text);
    return is_done;
}

static void print_tally(const Batch *batch) {
    if (batch->warnings)
        fprintf(stderr, "%zu warning%s%s", batch->warnings, batch->warnings > 1 ? "s" : "",
                batch->errors ? " and " : "");
    if (batch->errors)
        fprintf(stderr, "%zu error%s", batch->errors, batch->errors > 1 ? "s" : "");
    if (batch->warnings || batch->errors)
        fputs(" generated.\n", stderr);
}

int run_glslc(Call *call) {
    Glslc glslc;
    parse_glslc(&glslc, call);
    Batch batch = {.context = swz_context_create(NULL), .includer.command = &glslc.files};
    bool is_done = true;
    for (size_t i = 0; i < glslc.files.input_count; i++)
        is_done &= compile_input(&glslc, &batch, i);
    print_tally(&batch);

    swz_context_free(batch.context);
    free_includer(&batch.includer);
    growing_free(&glslc.settings.definitions);
    free(glslc.stages);
    free(glslc.files.inputs);
    free(glslc.files.include_folders);
    return is_done ? EXIT_DONE : EXIT_REFUSED;
}
