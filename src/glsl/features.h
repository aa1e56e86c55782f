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

// The forms of a row of annotations.def.
enum {
    SPELT_AS_LAYOUT,
    SPELT_AS_KEYWORD,
    SPELT_AS_PRAGMA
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
    uint16_t since[2];   // desktop, ES
    bool is_opengl_only; // see extensions.def
} ExtensionInfo;

typedef enum Feature {
#define FEATURE(identifier, desktop, es, ...) FEATURE_##identifier,
#define FEATURE_UNLESS FEATURE
#include "glsl/features.def"
#undef FEATURE
#undef FEATURE_UNLESS
    FEATURE_COUNT
} Feature;

// The circumstances of a shader that can take a feature away.
enum {
    UNDER_ANY_VULKAN = BIT(0),
    UNDER_STRICT_VULKAN = BIT(7), // which relaxed rules clear
    UNDER_VULKAN = UNDER_ANY_VULKAN | UNDER_STRICT_VULKAN,
    UNDER_GL_SPIRV = BIT(1),  // OpenGL's rules for shaders that become SPIR-V
    UNDER_GL_DRIVER = BIT(2), // those for shaders that a driver compiles
    UNDER_OPENGL = UNDER_GL_SPIRV | UNDER_GL_DRIVER,
    UNDER_SPIRV = UNDER_VULKAN | UNDER_GL_SPIRV,
    FROM_ES_300 = BIT(3),
    FROM_140 = BIT(4),
    FROM_150_CORE = BIT(5),
    FROM_420_CORE = BIT(6),
};

typedef struct FeatureInfo {
    uint16_t since[2];       // desktop, ES
    uint16_t unless;         // circumstances
    uint16_t extensions[17]; // ends with NO_EXTENSION
} FeatureInfo;

extern const ExtensionInfo EXTENSIONS[EXTENSION_COUNT];
extern const FeatureInfo FEATURES[FEATURE_COUNT];
// What a stage needs, unless it traces rays; and what a subgroup operation on a scalar does.
extern const uint16_t STAGE_FEATURES[STAGE_COUNT];
extern const uint16_t SUBGROUP_FEATURES[SCALAR_COUNT];
// What computing with a scalar needs, and what a tensor of it does.
extern const uint16_t SCALAR_FEATURES[SCALAR_COUNT];
extern const uint16_t TENSOR_FEATURES[SCALAR_COUNT];

Feature float_atomic_feature(Op op, Scalar scalar, bool is_texel);

#endif
