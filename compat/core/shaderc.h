// How shaderc compiles. Its command, glslc, and its library are two ways to fill in the settings.
#ifndef SWZ_COMPAT_SHADERC_H
#define SWZ_COMPAT_SHADERC_H

#include "messages.h"
#include "spirv.h"

enum {
    SHADERC_LIMIT_COUNT = 102, // they are the first of swz_glsl_limit's, in the same order
    MOST_SHIFTS = 5 * (SWZ_STAGE_CALLABLE + 1), // for each kind, in each stage and in all
};

// In the order of shaderc_uniform_kind.
typedef enum UniformKind {
    UNIFORM_IMAGE,
    UNIFORM_SAMPLER,
    UNIFORM_TEXTURE,
    UNIFORM_BUFFER,
    UNIFORM_STORAGE_BUFFER,
    UNIFORM_OF_HLSL, // which GLSL never has
} UniformKind;

// In the order of shaderc_profile.
typedef enum Profile {
    PROFILE_NONE,
    PROFILE_CORE,
    PROFILE_COMPATIBILITY,
    PROFILE_ES,
} Profile;

typedef struct ShadercSettings {
    Growing definitions; // as directives
    swz_environment environment;
    uint32_t spirv_version;
    uint32_t flags; // of swz_options
    bool warnings_are_errors;
    bool clamps_nan;
    bool is_relaxed;
    char forced_version[32]; // or ""
    size_t limit_count;
    size_t shift_count;
    swz_limit limits[SHADERC_LIMIT_COUNT];
    swz_shift shifts[MOST_SHIFTS];
} ShadercSettings;

void settings_init(ShadercSettings *settings);
// Replaces any earlier definition.
void settings_define(ShadercSettings *settings, const char *name, size_t name_length,
                     const char *value, size_t value_length);
// `index` is below SHADERC_LIMIT_COUNT.
void settings_set_limit(ShadercSettings *settings, size_t index, int32_t value);
int32_t settings_get_limit(const ShadercSettings *settings, size_t index);
// SWZ_STAGE_AUTO stands for all stages.
void settings_set_base(ShadercSettings *settings, swz_stage stage, UniformKind kind, uint32_t base);
void settings_force_version(ShadercSettings *settings, int version, Profile profile);
// 0, SWZ_OPTIMIZE or SWZ_OPTIMIZE_SIZE.
void settings_optimize(ShadercSettings *settings, uint32_t flag);

// Reads "450core" and the like.
bool parse_version_and_profile(const char *text, int *version, Profile *profile);

typedef enum Product {
    PRODUCT_BINARY,
    PRODUCT_ASSEMBLY,
    PRODUCT_PREPROCESSED,
} Product;

typedef struct Job {
    Product product;
    const char *name;
    const char *text;
    size_t size;
    swz_stage stage;
    swz_stage default_stage;
    swz_include_fn include;
    void *include_user;
} Job;

typedef enum Verdict {
    VERDICT_DONE,
    VERDICT_NO_STAGE,
    VERDICT_REJECTED,
    VERDICT_FAULT, // of swizzle's, or a lack of memory
} Verdict;

typedef struct Outcome {
    Verdict verdict;
    const void *output; // NULL unless it is done
    size_t output_size;
    Messages messages;
    swz_result *result;
    Growing edited;
    Growing assembly;
} Outcome;

Outcome compile_as_shaderc(swz_context *context, const ShadercSettings *settings, const Job *job);
void outcome_free(Outcome *outcome);

#endif
