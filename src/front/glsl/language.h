// The language that a shader is written in at some point: its version and its extensions.
#ifndef SWZ_FRONT_GLSL_LANGUAGE_H
#define SWZ_FRONT_GLSL_LANGUAGE_H

#include "front/glsl/tables.h"

typedef enum Behavior {
    BEHAVIOR_DISABLE,
    BEHAVIOR_WARN,
    BEHAVIOR_ENABLE,
} Behavior;

typedef struct Language {
    uint32_t version;
    bool is_es;
    bool is_compatibility;
    bool is_assumed;        // neither '#version' nor an option gives the version
    uint16_t circumstances; // as in FeatureInfo.unless
    uint8_t behaviors[EXTENSION_COUNT];
} Language;

static inline bool version_reaches(const Language *language, const uint16_t since[2]) {
    return since[language->is_es] != 0 && language->version >= since[language->is_es];
}

static inline bool is_under(const Language *language, uint32_t circumstances) {
    return language->circumstances & circumstances;
}

// Whether the language has a feature without any extension.
static inline bool has_core_feature(const Language *language, Feature feature) {
    return version_reaches(language, FEATURES[feature].since) &&
           !is_under(language, FEATURES[feature].unless);
}

static inline bool has_extension_available(const Language *language, Extension extension) {
    return version_reaches(language, EXTENSIONS[extension].since);
}

// The most permissive behaviour among the extensions that give a feature.
Behavior feature_behavior(const Language *language, Feature feature);

static inline bool has_feature(const Language *language, Feature feature) {
    return has_core_feature(language, feature) ||
           feature_behavior(language, feature) != BEHAVIOR_DISABLE;
}

// `dialect` is one of the UNDER_ bits.
void set_version(Language *language, uint32_t version, bool is_es, uint32_t dialect);

// NO_EXTENSION stands for all of them.
void set_behavior(Language *language, Extension extension, Behavior behavior);

// Reports that `subject` needs a feature, with how to get it, unless the language has the feature.
// Warns if it has it only through an extension that is set to warn.
bool demand_feature(const Language *language, Diagnostics *diagnostics, Feature feature, Span span,
                    const char *subject);

// Adds to the latest diagnostic how to get a feature.
void help_with_feature(const Language *language, Diagnostics *diagnostics, Feature feature);

#endif
