// shaderc_compile_options_t, and the functions that need no handle.

#include "abi.h"

#include <stdlib.h>

enum {
    LANGUAGE_HLSL = 1,
    LEVEL_SIZE = 1,
    LEVEL_PERFORMANCE = 2,
    TARGET_OPENGL = 1,
    TARGET_OPENGL_COMPATIBILITY = 2,
    // The major and minor numbers of Vulkan's versions lie here.
    VULKAN_MAJOR_SHIFT = 22,
    VULKAN_MINOR_SHIFT = 12,
};

ShaderKind shader_kind(int number) {
    static const ShaderKind kinds[] = {
        [0] = {.forced = SWZ_STAGE_VERTEX},
        {.forced = SWZ_STAGE_FRAGMENT},
        {.forced = SWZ_STAGE_COMPUTE},
        {.forced = SWZ_STAGE_GEOMETRY},
        {.forced = SWZ_STAGE_TESS_CONTROL},
        {.forced = SWZ_STAGE_TESS_EVALUATION},
        [7] = {.by_default = SWZ_STAGE_VERTEX},
        {.by_default = SWZ_STAGE_FRAGMENT},
        {.by_default = SWZ_STAGE_COMPUTE},
        {.by_default = SWZ_STAGE_GEOMETRY},
        {.by_default = SWZ_STAGE_TESS_CONTROL},
        {.by_default = SWZ_STAGE_TESS_EVALUATION},
        [14] = {.forced = SWZ_STAGE_RAY_GENERATION},
        {.forced = SWZ_STAGE_ANY_HIT},
        {.forced = SWZ_STAGE_CLOSEST_HIT},
        {.forced = SWZ_STAGE_MISS},
        {.forced = SWZ_STAGE_INTERSECTION},
        {.forced = SWZ_STAGE_CALLABLE},
        [20] = {.by_default = SWZ_STAGE_RAY_GENERATION},
        {.by_default = SWZ_STAGE_ANY_HIT},
        {.by_default = SWZ_STAGE_CLOSEST_HIT},
        {.by_default = SWZ_STAGE_MISS},
        {.by_default = SWZ_STAGE_INTERSECTION},
        {.by_default = SWZ_STAGE_CALLABLE},
        [26] = {.forced = SWZ_STAGE_TASK},
        {.forced = SWZ_STAGE_MESH},
        [28] = {.by_default = SWZ_STAGE_TASK},
        {.by_default = SWZ_STAGE_MESH},
    };
    return (size_t)number < sizeof kinds / sizeof *kinds ? kinds[number] : (ShaderKind){0};
}

EXPORTED void shaderc_get_spv_version(unsigned *version, unsigned *revision) {
    *version = SWZ_SPIRV_VERSION(1, 6);
    *revision = 1;
}

EXPORTED bool shaderc_parse_version_profile(const char *text, int *version, int *profile) {
    Profile parsed;
    if (!parse_version_and_profile(text, version, &parsed))
        return false;
    *profile = (int)parsed;
    return true;
}

// The handle

EXPORTED Options *shaderc_compile_options_initialize(void) {
    Options *options = calloc(1, sizeof *options);
    if (options)
        settings_init(&options->settings);
    return options;
}

EXPORTED Options *shaderc_compile_options_clone(const Options *options) {
    Options *copy = shaderc_compile_options_initialize();
    if (!copy || !options)
        return copy;
    const Growing *definitions = &options->settings.definitions;
    *copy = *options;
    copy->settings.definitions = (Growing){.has_failed = definitions->has_failed};
    grow(&copy->settings.definitions, definitions->bytes, definitions->size);
    return copy;
}

EXPORTED void shaderc_compile_options_release(Options *options) {
    if (options)
        growing_free(&options->settings.definitions);
    free(options);
}

static void set_flag(Options *options, uint32_t flag, bool is_set) {
    options->settings.flags = (options->settings.flags & ~flag) | (is_set ? flag : 0);
}

// Reading

EXPORTED void shaderc_compile_options_add_macro_definition(Options *options, const char *name,
                                                           size_t name_length, const char *value,
                                                           size_t value_length) {
    settings_define(&options->settings, name, name_length, value, value_length);
}

EXPORTED void shaderc_compile_options_set_forced_version_profile(Options *options, int version,
                                                                 int profile) {
    settings_force_version(&options->settings, version, (Profile)profile);
}

EXPORTED void shaderc_compile_options_set_include_callbacks(Options *options,
                                                            ResolveInclude resolve,
                                                            ReleaseInclude release, void *user) {
    options->resolve = resolve;
    options->release = release;
    options->include_user = user;
}

EXPORTED void shaderc_compile_options_set_limit(Options *options, int limit, int value) {
    if (limit >= 0 && limit < SHADERC_LIMIT_COUNT)
        settings_set_limit(&options->settings, (size_t)limit, value);
}

EXPORTED void shaderc_compile_options_set_vulkan_rules_relaxed(Options *options, bool enable) {
    options->settings.is_relaxed = enable;
}

EXPORTED void shaderc_compile_options_set_suppress_warnings(Options *options) {
    set_flag(options, SWZ_NO_WARNINGS, true);
}

EXPORTED void shaderc_compile_options_set_warnings_as_errors(Options *options) {
    options->settings.warnings_are_errors = true;
}

// Bindings and locations

EXPORTED void shaderc_compile_options_set_auto_bind_uniforms(Options *options, bool enable) {
    set_flag(options, SWZ_AUTO_BINDINGS, enable);
}

EXPORTED void shaderc_compile_options_set_auto_map_locations(Options *options, bool enable) {
    set_flag(options, SWZ_AUTO_LOCATIONS, enable);
}

EXPORTED void shaderc_compile_options_set_binding_base(Options *options, int kind, uint32_t base) {
    settings_set_base(&options->settings, SWZ_STAGE_AUTO, (UniformKind)kind, base);
}

EXPORTED void shaderc_compile_options_set_binding_base_for_stage(Options *options, int shader,
                                                                 int kind, uint32_t base) {
    ShaderKind stages = shader_kind(shader);
    swz_stage stage = stages.forced ? stages.forced : stages.by_default;
    if (stage)
        settings_set_base(&options->settings, stage, (UniformKind)kind, base);
}

// swizzle always keeps them.
EXPORTED void shaderc_compile_options_set_preserve_bindings(Options *options, bool enable) {
    (void)options;
    (void)enable;
}

// Writing

EXPORTED void shaderc_compile_options_set_target_env(Options *options, int target,
                                                     uint32_t version) {
    uint32_t major = version >> VULKAN_MAJOR_SHIFT;
    uint32_t minor = (version ^ major << VULKAN_MAJOR_SHIFT) >> VULKAN_MINOR_SHIFT;
    uint32_t latest = SWZ_ENV_VULKAN_1_4 - SWZ_ENV_VULKAN_1_0;
    bool is_opengl = target == TARGET_OPENGL;
    bool is_vulkan_version = major == 1 && minor <= latest;
    options->refusals[REFUSAL_COMPATIBILITY] = target == TARGET_OPENGL_COMPATIBILITY;
    options->refusals[REFUSAL_ENVIRONMENT] = is_opengl ? major != 0 : version && !is_vulkan_version;
    options->settings.environment =
        is_opengl ? SWZ_ENV_OPENGL : SWZ_ENV_VULKAN_1_0 + (is_vulkan_version ? minor : 0);
}

EXPORTED void shaderc_compile_options_set_target_spirv(Options *options, int version) {
    options->settings.spirv_version = (uint32_t)version;
}

EXPORTED void shaderc_compile_options_set_optimization_level(Options *options, int level) {
    settings_optimize(&options->settings, level == LEVEL_PERFORMANCE ? SWZ_OPTIMIZE
                                          : level == LEVEL_SIZE      ? SWZ_OPTIMIZE_SIZE
                                                                     : 0);
}

EXPORTED void shaderc_compile_options_set_generate_debug_info(Options *options) {
    set_flag(options, SWZ_DEBUG_INFO, true);
}

EXPORTED void shaderc_compile_options_set_invert_y(Options *options, bool enable) {
    set_flag(options, SWZ_FLIP_Y, enable);
}

EXPORTED void shaderc_compile_options_set_nan_clamp(Options *options, bool enable) {
    options->settings.clamps_nan = enable;
}

// It makes room for spirv-opt's passing ids. swizzle numbers only what it writes.
EXPORTED void shaderc_compile_options_set_max_id_bound(Options *options, uint32_t bound) {
    (void)options;
    (void)bound;
}

// What is refused

EXPORTED void shaderc_compile_options_set_source_language(Options *options, int language) {
    options->refusals[REFUSAL_HLSL] = language == LANGUAGE_HLSL;
}

EXPORTED void shaderc_compile_options_set_hlsl_offsets(Options *options, bool enable) {
    options->refusals[REFUSAL_HLSL_OFFSETS] = enable;
}

EXPORTED void shaderc_compile_options_set_auto_combined_image_sampler(Options *options,
                                                                      bool enable) {
    options->refusals[REFUSAL_COMBINING] = enable;
}

// What bears only on HLSL source, in shaderc too

EXPORTED void shaderc_compile_options_set_hlsl_io_mapping(Options *options, bool enable) {
    (void)options;
    (void)enable;
}

EXPORTED void shaderc_compile_options_set_hlsl_functionality1(Options *options, bool enable) {
    (void)options;
    (void)enable;
}

EXPORTED void shaderc_compile_options_set_hlsl_16bit_types(Options *options, bool enable) {
    (void)options;
    (void)enable;
}

EXPORTED void shaderc_compile_options_set_hlsl_register_set_and_binding(Options *options,
                                                                        const char *name,
                                                                        const char *set,
                                                                        const char *binding) {
    (void)options;
    (void)name;
    (void)set;
    (void)binding;
}

EXPORTED void shaderc_compile_options_set_hlsl_register_set_and_binding_for_stage(
    Options *options, int shader, const char *name, const char *set, const char *binding) {
    (void)shader;
    shaderc_compile_options_set_hlsl_register_set_and_binding(options, name, set, binding);
}
