// Which versions, extensions and stages have each part of GLSL. Its reader and its writer share
// this.
#ifndef SWZ_GLSL_FEATURES_H
#define SWZ_GLSL_FEATURES_H

#include "ir/ir.h"

// Sets of stages.
enum {
    VERT = BIT(STAGE_VERTEX),
    TESC = BIT(STAGE_TESS_CONTROL),
    TESE = BIT(STAGE_TESS_EVALUATION),
    GEOM = BIT(STAGE_GEOMETRY),
    FRAG = BIT(STAGE_FRAGMENT),
    COMP = BIT(STAGE_COMPUTE),
    TASK = BIT(STAGE_TASK),
    MESH = BIT(STAGE_MESH),
    RGEN = BIT(STAGE_RAY_GENERATION),
    RINT = BIT(STAGE_INTERSECTION),
    RAHIT = BIT(STAGE_ANY_HIT),
    RCHIT = BIT(STAGE_CLOSEST_HIT),
    RMISS = BIT(STAGE_MISS),
    RCALL = BIT(STAGE_CALLABLE),
    WORKGROUP_STAGES = COMP | TASK | MESH,
    HIT_STAGES = RINT | RAHIT | RCHIT,
    RAY_STAGES = RGEN | HIT_STAGES | RMISS | RCALL,
    ANY_STAGE = BIT(STAGE_COUNT) - 1,
};

typedef enum Extension {
    NO_EXTENSION,
#define EXTENSION(name, desktop, es, extent) EXTENSION_##name,
#include "glsl/extensions.def"
#undef EXTENSION
    EXTENSION_COUNT
} Extension;

typedef struct ExtensionInfo {
    char name[52];
    uint16_t since[2]; // desktop, ES
    bool has_macro;
} ExtensionInfo;

typedef enum Feature {
#define FEATURE(identifier, desktop, es, ...) FEATURE_##identifier,
#include "glsl/features.def"
#undef FEATURE
    FEATURE_COUNT
} Feature;

typedef struct FeatureInfo {
    uint16_t since[2];      // desktop, ES
    uint8_t extensions[14]; // ends with NO_EXTENSION
} FeatureInfo;

extern const ExtensionInfo EXTENSIONS[EXTENSION_COUNT];
extern const FeatureInfo FEATURES[FEATURE_COUNT];
// What a stage needs, unless it traces rays; and what a subgroup operation on a scalar does.
extern const uint8_t STAGE_FEATURES[STAGE_COUNT];
extern const uint8_t SUBGROUP_FEATURES[SCALAR_COUNT];

#endif
