#include "front/glsl/language.h"

#include "base/text.h"

Behavior feature_behavior(const Language *language, Feature feature) {
    uint32_t behavior = BEHAVIOR_DISABLE;
    for (const uint8_t *extension = FEATURES[feature].extensions; *extension; extension++)
        behavior = max_u32(behavior, language->behaviors[*extension]);
    return (Behavior)behavior;
}

void set_behavior(Language *language, Extension extension, Behavior behavior) {
    if (extension != NO_EXTENSION) {
        language->behaviors[extension] = (uint8_t)behavior;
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
    for (const uint8_t *extension = FEATURES[feature].extensions; *extension; extension++) {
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
    if (version && is_available) {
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

bool demand_feature(const Language *language, Diagnostics *diagnostics, Feature feature, Span span,
                    const char *subject) {
    if (version_reaches(language, FEATURES[feature].since))
        return true;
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
