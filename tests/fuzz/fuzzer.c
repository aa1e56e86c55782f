// Takes an input through its front end and every back end, and stops at a broken promise.

#include "fuzzer.h"

#include "base/text.h"
#include "families.h"
#include "suspects.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_UNITS = 6
};

typedef struct Shader {
    Slice input;
    swz_source units[MOST_UNITS];
    size_t unit_count;
    swz_options options;
    bool is_valid; // its front end has accepted it
} Shader;

swz_language fuzzed_language;
static bool fuzzes_preprocessor;
static swz_context *context;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const char *slash = strrchr((*argv)[0], '/');
    const char *name = slash ? slash + 1 : (*argv)[0];
    fuzzes_preprocessor = strstr(name, "preprocessor");
    fuzzed_language = strstr(name, "wgsl")   ? SWZ_LANGUAGE_WGSL
                      : strstr(name, "kage") ? SWZ_LANGUAGE_KAGE
                                             : SWZ_LANGUAGE_GLSL;
    for (int i = 1; i < *argc; i++) {
        if (strncmp((*argv)[i], "-dict=", strlen("-dict=")) == 0)
            load_families((*argv)[i] + strlen("-dict="));
    }
    context = swz_context_create(NULL);
    return 0;
}

static void require(bool holds, const char *promise, const swz_result *result) {
    if (holds)
        return;
    fprintf(stderr, "FINDING: %s\n%.2000s\n", promise, result->log);
    abort();
}

static bool is_utf8(const char *text) {
    while (*text && utf8_length(text))
        text += utf8_length(text);
    return !*text;
}

static void inspect(const swz_result *result) {
    bool has_error = false;
    for (size_t i = 0; i < result->diagnostic_count; i++)
        has_error |= result->diagnostics[i]->severity == SWZ_SEVERITY_ERROR;
    require(result->status != SWZ_ERROR_INTERNAL, "an internal error", result);
    require(result->status != SWZ_ERROR_OUT_OF_MEMORY, "no limit on memory held", result);
    require(has_error == (result->status != SWZ_OK), "the status and the log disagree", result);
    require(!has_error || !result->output, "a failed call has output", result);
    require(is_utf8(result->log), "the log is not UTF-8", result);
    require(!result->reflection_json || is_utf8(result->reflection_json),
            "the reflection is not UTF-8", result);
}

static void note_phase(void *user, const char *phase) {
    ((Shader *)user)->is_valid |= strcmp(phase, "check") == 0;
}

// Any name finds one of the units, or none.
static int include_unit(void *user, swz_include *include) {
    const Shader *shader = user;
    size_t index = strlen(include->requested) % (shader->unit_count + 1);
    if (index == shader->unit_count)
        return 0;
    include->text = shader->units[index].text;
    include->size = shader->units[index].size;
    return 1;
}

static void split_units(Shader *shader, Slice source) {
    const char *end = source.text + source.size;
    size_t mark_size = strlen(UNIT_MARK);
    swz_source *unit = shader->units;
    *unit = (swz_source){.text = source.text, .size = source.size};
    shader->unit_count = 1;
    for (const char *at = source.text; fuzzed_language == SWZ_LANGUAGE_GLSL; at++) {
        at = memchr(at, '\n', (size_t)(end - at));
        if (!at || shader->unit_count == MOST_UNITS || (size_t)(end - at) < mark_size + 5)
            return;
        if (memcmp(at, UNIT_MARK, mark_size) != 0)
            continue;
        char stage[5] = {0};
        memcpy(stage, at + mark_size, 4);
        unit->size = (size_t)(at - unit->text);
        at += mark_size + 4;
        unit = &shader->units[shader->unit_count++];
        *unit = (swz_source){
            .text = at + 1, .size = (size_t)(end - at - 1), .stage = swz_stage_from_name(stage)};
    }
}

static void dump(const Shader *shader, swz_dump_kind kind) {
    const swz_source *unit = shader->units;
    swz_result *result = swz_dump(context, unit->text, unit->size, &shader->options, kind);
    inspect(result);
    swz_result_free(result);
}

// A kept module must give what a compile does. For WGSL it has guards that a compile leaves out.
static void compare_kept_module(const Shader *shader, const swz_result *compiled) {
    swz_module *module;
    const swz_source *unit = shader->units;
    swz_result *result = swz_check(context, unit->text, unit->size, &shader->options, &module);
    inspect(result);
    swz_result_free(result);
    if (!module)
        return;
    result = swz_write(context, module, &shader->options);
    inspect(result);
    if (shader->options.target != SWZ_TARGET_WGSL && result->output && compiled->output)
        require(result->output_size == compiled->output_size &&
                    memcmp(result->output, compiled->output, result->output_size) == 0,
                "a kept module gives other bytes", result);
    swz_result_free(result);
    swz_module_free(module);
}

// What is done only now and then goes by `turn`, which the input decides.
static void compile(Shader *shader, size_t turn) {
    bool is_program = shader->unit_count > 1 && !fuzzes_preprocessor;
    const swz_source *unit = shader->units;
    swz_options options = shader->options;
    if (turn % 5 == options.target || (options.target == SWZ_TARGET_GLSL && suspects_folder()))
        options.flags |= SWZ_REFLECT | SWZ_REFLECT_JSON;
    swz_result *result = is_program
                             ? swz_compile_program(context, unit, shader->unit_count, &options)
                             : swz_compile(context, unit->text, unit->size, &options);
    inspect(result);
    judge_output(context, shader->input, &options, result);
    if (turn % 32 == options.target && shader->is_valid && !is_program)
        compare_kept_module(shader, result);
    swz_result_free(result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const swz_macro macros[] = {{"ONE", "1"}, {"JOIN(a,b)", "a##b"}, {"ONE", NULL}};
    Shader shader = {.input = {(const char *)data, size}};
    // The limits are low, so that bombs take little of the fuzzer's time.
    shader.options = (swz_options){.language = fuzzed_language,
                                   .flags = SWZ_VERIFY,
                                   .max_errors = 8,
                                   .on_phase = note_phase,
                                   .phase_user = &shader,
                                   .max_source_size = 1 << 16,
                                   .max_macro_tokens = 1 << 14,
                                   .max_memory = 16 << 20};
    Slice source;
    Slice words;
    if (!split_input(shader.input, &source, &words) || !read_options(words, &shader.options))
        return -1;
    split_units(&shader, source);
    if (fuzzes_preprocessor) {
        shader.options.include = include_unit;
        shader.options.include_user = &shader;
        shader.options.macros = macros;
        shader.options.macro_count = size % (COUNT_OF(macros) + 1);
        dump(&shader, SWZ_DUMP_PREPROCESSED);
    }
    if (size % 16 == 0)
        dump(&shader, (swz_dump_kind)(SWZ_DUMP_TOKENS + size / 16 % 3));

    // GLSL comes first: for OpenGL, a source may be valid there and not in SPIR-V.
    static const swz_target targets[] = {SWZ_TARGET_GLSL, SWZ_TARGET_SPIRV, SWZ_TARGET_WGSL,
                                         SWZ_TARGET_HLSL, SWZ_TARGET_MSL};
    for (size_t i = 0; i < COUNT_OF(targets) && (i == 0 || shader.is_valid); i++) {
        shader.options.target = targets[i];
        compile(&shader, size);
    }
    return 0;
}
