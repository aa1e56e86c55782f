#include "shaderc.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPTIMIZING = SWZ_OPTIMIZE | SWZ_OPTIMIZE_SIZE
};

// Where shaderc's defaults are not glslang's. In the library's order, in which it finds them
// fastest.
static const struct {
    char name[32];
    int32_t value;
} OWN_LIMITS[] = {
    {"MaxLights", 8},
    {"MaxTextureUnits", 2},
    {"MaxTextureCoords", 8},
    {"MaxVertexAttribs", 16},
    {"MaxVaryingFloats", 60},
    {"MaxVertexTextureImageUnits", 16},
    {"MaxTextureImageUnits", 16},
    {"MaxFragmentUniformComponents", 1024},
    {"MaxDrawBuffers", 8},
    {"MaxVertexUniformVectors", 256},
    {"MaxVaryingVectors", 15},
    {"MaxFragmentUniformVectors", 256},
    {"MaxComputeUniformComponents", 512},
    {"MaxGeometryUniformComponents", 512},
    {"MaxGeometryVaryingComponents", 60},
    {"MaxFragmentAtomicCounterBuffers", 0},
    {"MaxAtomicCounterBufferSize", 32},
};

static const char PROFILE_NAMES[][14] = {"", "core", "compatibility", "es"};

// Settings

void settings_init(ShadercSettings *settings) {
    *settings = (ShadercSettings){.environment = SWZ_ENV_VULKAN_1_0,
                                  .limit_count = sizeof OWN_LIMITS / sizeof *OWN_LIMITS};
    for (size_t i = 0; i < settings->limit_count; i++)
        settings->limits[i] = (swz_limit){OWN_LIMITS[i].name, OWN_LIMITS[i].value};
}

static bool is_defined(const Growing *definitions, const char *name, size_t length) {
    static const char directive[] = "#define ";
    for (const char *at = growing_text(definitions); (at = strstr(at, directive));) {
        at += strlen(directive);
        if (strncmp(at, name, length) == 0 && at[length] && strchr(" (", at[length]))
            return true;
    }
    return false;
}

void settings_define(ShadercSettings *settings, const char *name, size_t name_length,
                     const char *value, size_t value_length) {
    Growing *out = &settings->definitions;
    const char *parameters = memchr(name, '(', name_length);
    size_t bare_length = parameters ? (size_t)(parameters - name) : name_length;
    if (is_defined(out, name, bare_length))
        grow_format(out, "#undef %.*s\n", (int)bare_length, name);
    grow_format(out, "#define %.*s %.*s \n", (int)name_length, name, value ? (int)value_length : 0,
                value ? value : "");
}

static size_t place_of_limit(const ShadercSettings *settings, const char *name) {
    size_t place = 0;
    while (place < settings->limit_count && strcmp(settings->limits[place].name, name) != 0)
        place++;
    return place;
}

void settings_set_limit(ShadercSettings *settings, size_t index, int32_t value) {
    const char *name = swz_glsl_limit(index).name;
    size_t place = place_of_limit(settings, name);
    settings->limit_count += place == settings->limit_count;
    settings->limits[place] = (swz_limit){name, value};
}

int32_t settings_get_limit(const ShadercSettings *settings, size_t index) {
    size_t place = place_of_limit(settings, swz_glsl_limit(index).name);
    return place < settings->limit_count ? settings->limits[place].value
                                         : swz_glsl_limit(index).value;
}

void settings_set_base(ShadercSettings *settings, swz_stage stage, UniformKind kind,
                       uint32_t base) {
    static const swz_resource_kind kinds[] = {SWZ_RESOURCE_STORAGE_IMAGE, SWZ_RESOURCE_SAMPLER,
                                              SWZ_RESOURCE_TEXTURE, SWZ_RESOURCE_UNIFORM_BUFFER,
                                              SWZ_RESOURCE_STORAGE_BUFFER};
    if ((unsigned)kind >= UNIFORM_OF_HLSL)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < settings->shift_count; i++) {
        swz_shift earlier = settings->shifts[i];
        if (earlier.kind != kinds[kind] || earlier.stage != stage)
            settings->shifts[kept++] = earlier;
    }
    settings->shifts[kept] = (swz_shift){kinds[kind], stage, SWZ_NONE, base};
    settings->shift_count = kept + 1;
}

void settings_force_version(ShadercSettings *settings, int version, Profile profile) {
    snprintf(settings->forced_version, sizeof settings->forced_version, "%d %.13s", version,
             PROFILE_NAMES[(unsigned)profile <= PROFILE_ES ? profile : PROFILE_NONE]);
}

void settings_optimize(ShadercSettings *settings, uint32_t flag) {
    settings->flags = (settings->flags & ~(uint32_t)OPTIMIZING) | flag;
}

bool parse_version_and_profile(const char *text, int *version, Profile *profile) {
    static const short versions[] = {100, 110, 120, 130, 140, 150, 300, 310, 320,
                                     330, 400, 410, 420, 430, 440, 450, 460};
    char *rest;
    long number = strtol(text, &rest, 10);
    rest += strspn(rest, " ");
    bool is_known = false;
    for (size_t i = 0; i < sizeof versions / sizeof *versions; i++)
        is_known |= number == versions[i];
    for (Profile each = PROFILE_NONE; is_known && each <= PROFILE_ES; each++) {
        if (strcmp(rest, PROFILE_NAMES[each]) == 0) {
            *version = (int)number;
            *profile = each;
            return true;
        }
    }
    return false;
}

// Compiling

static swz_result *run_job(swz_context *context, const ShadercSettings *settings, const Job *job) {
    swz_dialect vulkan = settings->is_relaxed ? SWZ_DIALECT_RELAXED_VULKAN : SWZ_DIALECT_VULKAN;
    swz_options options = {
        .file_name = job->name,
        .language = SWZ_LANGUAGE_GLSL,
        .stage = job->stage,
        .default_stage = job->default_stage,
        .dialect = settings->environment == SWZ_ENV_OPENGL ? SWZ_DIALECT_OPENGL : vulkan,
        .forced_version = settings->forced_version[0] ? settings->forced_version : NULL,
        .preamble = settings->definitions.bytes,
        .include = job->include,
        .include_user = job->include_user,
        .environment = settings->environment,
        .spirv_version = settings->spirv_version,
        .flags = settings->flags,
        .limits = settings->limits,
        .limit_count = settings->limit_count,
        .shifts = settings->shifts,
        .shift_count = settings->shift_count,
    };
    if (job->product != PRODUCT_PREPROCESSED)
        return swz_compile(context, job->text, job->size, &options);
    return swz_dump(context, job->text, job->size, &options, SWZ_DUMP_PREPROCESSED_LINES);
}

static Verdict judge(const Outcome *outcome) {
    const swz_result *result = outcome->result;
    if (result->status == SWZ_ERROR_OUT_OF_MEMORY || result->status == SWZ_ERROR_INTERNAL)
        return VERDICT_FAULT;
    if (result->status == SWZ_ERROR_USAGE && strstr(result->log, "stage cannot be told"))
        return VERDICT_NO_STAGE;
    return outcome->messages.error_count ? VERDICT_REJECTED : VERDICT_DONE;
}

static void finish_module(Outcome *outcome, const ShadercSettings *settings, Product product) {
    SpirvEdits edits = {
        .strips_names = settings->flags & OPTIMIZING && !(settings->flags & SWZ_DEBUG_INFO),
        .clamps_nan = settings->clamps_nan,
    };
    Spirv module = {outcome->output, outcome->output_size / sizeof(uint32_t)};
    module = edit_spirv(module, edits, &outcome->edited);
    outcome->output = module.words;
    outcome->output_size = module.count * sizeof(uint32_t);
    if (product == PRODUCT_ASSEMBLY) {
        disassemble_spirv(module, &outcome->assembly);
        outcome->output = outcome->assembly.bytes;
        outcome->output_size = outcome->assembly.size;
    }
}

Outcome compile_as_shaderc(swz_context *context, const ShadercSettings *settings, const Job *job) {
    Outcome outcome = {.result = run_job(context, settings, job)};
    add_messages(&outcome.messages, outcome.result,
                 &(MessageStyle){.warnings_are_errors = settings->warnings_are_errors});
    outcome.verdict = judge(&outcome);
    if (outcome.verdict != VERDICT_DONE)
        return outcome;

    outcome.output = outcome.result->output;
    outcome.output_size = outcome.result->output_size;
    if (job->product != PRODUCT_PREPROCESSED)
        finish_module(&outcome, settings, job->product);
    if (settings->definitions.has_failed || outcome.edited.has_failed ||
        outcome.assembly.has_failed) {
        grow_string(&outcome.messages.text, "error: out of memory\n");
        outcome.messages.error_count++;
        outcome.verdict = VERDICT_FAULT;
        outcome.output = NULL;
        outcome.output_size = 0;
    }
    return outcome;
}

void outcome_free(Outcome *outcome) {
    swz_result_free(outcome->result);
    growing_free(&outcome->messages.text);
    growing_free(&outcome->edited);
    growing_free(&outcome->assembly);
}
