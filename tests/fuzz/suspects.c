#include "suspects.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define FIRST_HASH UINT64_C(0xCBF29CE484222325)

static uint64_t hash_byte(uint64_t hash, char byte) {
    return (hash ^ (uint8_t)byte) * UINT64_C(0x100000001B3);
}

static bool was_seen_lately(const swz_result *result) {
    static uint64_t seen[1 << 18];
    uint64_t hash = FIRST_HASH;
    for (size_t i = 0; i < result->output_size; i++)
        hash = hash_byte(hash, ((const char *)result->output)[i]);
    uint64_t *slot = &seen[hash >> 46];
    bool was_seen = *slot == hash;
    *slot = hash;
    return was_seen;
}

// A kind of complaint is its first line, without numbers and without what it quotes.
static void save_suspect(const char *folder, Slice input, swz_target target,
                         const char *complaint) {
    uint64_t kind = hash_byte(FIRST_HASH, (char)target);
    bool is_quoted = false;
    for (const char *at = complaint; *at && *at != '\n' && *at != '%'; at++) {
        is_quoted ^= *at == '\'';
        if (!is_quoted && isalpha((unsigned char)*at))
            kind = hash_byte(kind, *at);
    }
    char path[4096];
    snprintf(path, sizeof path, "%s/%016llx", folder, (unsigned long long)kind);
    struct stat saved;
    if (stat(path, &saved) == 0 && (size_t)saved.st_size <= input.size)
        return;
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(input.text, 1, input.size, file) != input.size || fclose(file) != 0) {
        perror(path);
        exit(2);
    }
}

// The little of SPIRV-Tools' C interface that is needed here.

typedef struct Binary {
    const void *words;
    size_t count;
} Binary;

typedef struct Complaint {
    size_t position[3];
    char *text;
} Complaint;

static struct {
    void *options;
    void *contexts[2][7]; // for Vulkan and for OpenGL, by the minor version of SPIR-V
    int (*validate)(void *context, void *options, const Binary *binary, Complaint **complaint);
    void (*destroy_complaint)(Complaint *complaint);
} validator;

static void find_function(void *library, const char *name, void *function) {
    void *address = library ? dlsym(library, name) : NULL;
    if (!address) {
        fprintf(stderr, "%s\n", dlerror());
        exit(2);
    }
    memcpy(function, &address, sizeof address);
}

static void load_validator(void) {
    static const char *const environments[2][7] = {
        {"vulkan1.0", "vulkan1.1", "vulkan1.1", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2",
         "vulkan1.3"},
        {"opengl4.5", "spv1.1", "spv1.2", "spv1.3", "spv1.4", "spv1.5", "spv1.6"}};
    const char *path = getenv("SPIRV_LIBRARY");
    void *library = dlopen(path ? path : "libSPIRV-Tools-shared.so", RTLD_NOW);
    bool (*parse_environment)(const char *name, int *environment);
    void *(*create_context)(int environment);
    void *(*create_options)(void);
    void (*allow_scalar_layout)(void *options, bool allows);
    find_function(library, "spvParseTargetEnv", &parse_environment);
    find_function(library, "spvContextCreate", &create_context);
    find_function(library, "spvValidatorOptionsCreate", &create_options);
    find_function(library, "spvValidatorOptionsSetScalarBlockLayout", &allow_scalar_layout);
    find_function(library, "spvValidateWithOptions", &validator.validate);
    find_function(library, "spvDiagnosticDestroy", &validator.destroy_complaint);
    validator.options = create_options();
    allow_scalar_layout(validator.options, true);
    for (int api = 0; api < 2; api++) {
        for (int minor = 0; minor < 7; minor++) {
            int environment;
            parse_environment(environments[api][minor], &environment);
            validator.contexts[api][minor] = create_context(environment);
        }
    }
}

static void judge_spirv(const char *folder, Slice input, const swz_options *options,
                        const swz_result *result) {
    if (!validator.options)
        load_validator();
    uint32_t minor = ((const uint32_t *)result->output)[1] >> 8 & UINT8_MAX;
    void *context = validator.contexts[options->environment == SWZ_ENV_OPENGL][minor];
    Binary binary = {result->output, result->output_size / sizeof(uint32_t)};
    Complaint *complaint = NULL;
    if (validator.validate(context, validator.options, &binary, &complaint) != 0)
        save_suspect(folder, input, SWZ_TARGET_SPIRV, complaint ? complaint->text : "");
    validator.destroy_complaint(complaint);
}

static void judge_text(const char *folder, swz_context *context, Slice input,
                       const swz_options *options, const swz_result *result) {
    swz_options reading = {.language = SWZ_LANGUAGE_WGSL};
    if (options->target == SWZ_TARGET_GLSL) {
        reading = (swz_options){.language = SWZ_LANGUAGE_GLSL, .stage = options->stage};
        if (!reading.stage && options->language == SWZ_LANGUAGE_WGSL) // which has one entry point
            reading.stage = result->reflection->entry_points[0]->stage;
        else if (!reading.stage)
            reading.stage = SWZ_STAGE_FRAGMENT;
    }
    swz_result *read = swz_check(context, result->output, result->output_size, &reading, NULL);
    for (size_t i = 0; i < read->diagnostic_count; i++) {
        if (read->diagnostics[i]->severity == SWZ_SEVERITY_ERROR) {
            save_suspect(folder, input, options->target, read->diagnostics[i]->message);
            break;
        }
    }
    swz_result_free(read);
}

void judge_output(swz_context *context, Slice input, const swz_options *options,
                  const swz_result *result) {
    const char *folder = suspects_folder();
    if (!folder || !result->output || options->target > SWZ_TARGET_WGSL || was_seen_lately(result))
        return;
    if (options->target == SWZ_TARGET_SPIRV)
        judge_spirv(folder, input, options, result);
    else
        judge_text(folder, context, input, options, result);
}

const char *suspects_folder(void) {
    return getenv("SUSPECTS");
}
