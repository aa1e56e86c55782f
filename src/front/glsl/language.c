#include "front/glsl/language.h"

#include "base/text.h"

static Behavior best_behavior(const Language *language, Feature feature) {
    uint32_t behavior = BEHAVIOR_DISABLE;
    for (const uint16_t *extension = FEATURES[feature].extensions; *extension; extension++)
        behavior = max_u32(behavior, language->behaviors[*extension]);
    return (Behavior)behavior;
}

Behavior feature_behavior(const Language *language, Feature feature) {
    return is_under(language, FEATURES[feature].unless) ? BEHAVIOR_DISABLE
                                                        : best_behavior(language, feature);
}

void set_version(Language *language, uint32_t version, bool is_es, uint32_t dialect) {
    uint32_t desktop = is_es ? 0 : version;
    uint32_t core = language->is_compatibility ? 0 : desktop;
    language->version = version;
    language->is_es = is_es;
    language->circumstances =
        (uint16_t)(dialect | (is_es && version >= 300 ? FROM_ES_300 : 0) |
                   (desktop >= 140 ? FROM_140 : 0) | (core >= 150 ? FROM_150_CORE : 0) |
                   (core >= 420 ? FROM_420_CORE : 0));
}

static void set_android_behavior(Language *language, Behavior behavior) {
    static const uint16_t pack[] = {EXTENSION_GL_KHR_blend_equation_advanced,
                                    EXTENSION_GL_OES_sample_variables,
                                    EXTENSION_GL_OES_shader_image_atomic,
                                    EXTENSION_GL_OES_shader_multisample_interpolation,
                                    EXTENSION_GL_OES_texture_storage_multisample_2d_array,
                                    EXTENSION_GL_EXT_geometry_shader,
                                    EXTENSION_GL_EXT_gpu_shader5,
                                    EXTENSION_GL_EXT_primitive_bounding_box,
                                    EXTENSION_GL_EXT_shader_io_blocks,
                                    EXTENSION_GL_EXT_tessellation_shader,
                                    EXTENSION_GL_EXT_texture_buffer,
                                    EXTENSION_GL_EXT_texture_cube_map_array};
    for (uint32_t i = 0; i < COUNT_OF(pack); i++)
        language->behaviors[pack[i]] = (uint8_t)behavior;
}

void set_behavior(Language *language, Extension extension, Behavior behavior) {
    if (extension == EXTENSION_GL_ANDROID_extension_pack_es31a)
        set_android_behavior(language, behavior);
    if (extension == EXTENSION_GL_ARB_compatibility && behavior != BEHAVIOR_DISABLE)
        language->circumstances &= (uint16_t) ~(FROM_150_CORE | FROM_420_CORE);
    if (extension != NO_EXTENSION) {
        language->behaviors[extension] = (uint8_t)behavior;
        if (extension == EXTENSION_GL_NV_gpu_shader5) // which includes it
            language->behaviors[EXTENSION_GL_ARB_gpu_shader5] = (uint8_t)behavior;
        return;
    }
    for (uint32_t each = 1; each < EXTENSION_COUNT; each++) {
        if (has_extension_available(language, each))
            language->behaviors[each] = (uint8_t)behavior;
    }
}

static const char *describe_version(Arena *arena, uint32_t version, bool is_es) {
    return format_string(arena, "GLSL %s%u.%02u", is_es ? "ES " : "", version / 100, version % 100);
}

// The first extension that would give the feature in this version, or else in this profile.
static Extension suggested_extension(const Language *language, Feature feature) {
    Extension in_profile = NO_EXTENSION;
    for (const uint16_t *extension = FEATURES[feature].extensions; *extension; extension++) {
        if (has_extension_available(language, *extension))
            return *extension;
        if (!in_profile && EXTENSIONS[*extension].since[language->is_es])
            in_profile = *extension;
    }
    return in_profile;
}

void help_with_feature(const Language *language, Diagnostics *diagnostics, Feature feature) {
    uint32_t version = FEATURES[feature].since[language->is_es];
    Extension extension = suggested_extension(language, feature);
    const ExtensionInfo *info = &EXTENSIONS[extension];
    const char *suffix = language->is_es ? " es" : "";
    bool is_available = has_extension_available(language, extension);
    if (language->is_assumed && version) {
        report_help(diagnostics,
                    "without '#version' a shader is GLSL ES 1.00; start it with '#version %u es', "
                    "or for desktop GLSL '#version 450'%s",
                    version,
                    is_available ? format_string(diagnostics->arena,
                                                 "; or add '#extension %s : enable'", info->name)
                                 : "");
    } else if (version && is_available) {
        report_help(diagnostics, "use '#version %u%s', or add '#extension %s : enable'", version,
                    suffix, info->name);
    } else if (version) {
        report_help(diagnostics, "use '#version %u%s'", version, suffix);
    } else if (is_available) {
        report_help(diagnostics, "add '#extension %s : enable'", info->name);
    } else if (extension) {
        report_help(diagnostics, "use '#version %u%s' and add '#extension %s : enable'",
                    info->since[language->is_es], suffix, info->name);
    }
}

// Reports a feature that the shader's dialect or profile lacks.
static void report_taken_away(const Language *language, Diagnostics *diagnostics, Feature feature,
                              Span span, const char *subject) {
    static const struct {
        uint16_t circumstances;
        char fault[48];
        char help[56];
    } reasons[] = {
        {FROM_ES_300, "was removed in GLSL ES 3.00", ""},
        {FROM_150_CORE | FROM_420_CORE, "was removed from the core profile",
         "put 'compatibility' after the version"},
        {FROM_140, "was removed in GLSL 1.40", ""},
        {UNDER_VULKAN, "is for OpenGL, and does not exist in Vulkan", ""},
        {UNDER_GL_SPIRV, "does not exist in SPIR-V for OpenGL", ""},
        {UNDER_GL_DRIVER, "is for Vulkan, and does not exist in OpenGL", ""},
    };
    uint32_t i = 0;
    while (!is_under(language, FEATURES[feature].unless & reasons[i].circumstances))
        i++;
    Code code =
        reasons[i].circumstances & (UNDER_VULKAN | UNDER_OPENGL) ? CODE_DIALECT : CODE_UNAVAILABLE;
    report_error(diagnostics, span, code, "%s %s", subject, reasons[i].fault);
    if (reasons[i].help[0] && !is_under(language, UNDER_SPIRV))
        report_advice(diagnostics, reasons[i].help);
}

bool demand_feature(const Language *language, Diagnostics *diagnostics, Feature feature, Span span,
                    const char *subject) {
    if (has_core_feature(language, feature))
        return true;
    if (is_under(language, FEATURES[feature].unless)) {
        if (FEATURES[feature].since[language->is_es] || best_behavior(language, feature))
            report_taken_away(language, diagnostics, feature, span, subject);
        else
            report_error(diagnostics, span, CODE_UNAVAILABLE, "%s is not available in %s", subject,
                         describe_version(diagnostics->arena, language->version, language->is_es));
        return false;
    }
    Behavior behavior = feature_behavior(language, feature);
    if (behavior == BEHAVIOR_WARN) {
        report_warning(diagnostics, span, CODE_EXTENSION,
                       "%s uses an extension that is set to 'warn'", subject);
    }
    if (behavior != BEHAVIOR_DISABLE)
        return true;

    Arena *arena = diagnostics->arena;
    const char *current = describe_version(arena, language->version, language->is_es);
    uint32_t version = FEATURES[feature].since[language->is_es];
    Extension extension = suggested_extension(language, feature);
    if (version) {
        report_error(diagnostics, span, CODE_UNAVAILABLE, "%s needs %s, and this shader is %s",
                     subject, describe_version(arena, version, language->is_es), current);
    } else if (extension) {
        report_error(diagnostics, span, CODE_UNAVAILABLE, "%s needs the extension %s", subject,
                     EXTENSIONS[extension].name);
    } else {
        report_error(diagnostics, span, CODE_UNAVAILABLE, "%s is not available in %s", subject,
                     current);
    }
    help_with_feature(language, diagnostics, feature);
    return false;
}
