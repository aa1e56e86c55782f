#include "glsl/features.h"

// clang-format off
#define HAS_MACRO_WHOLE true
#define HAS_MACRO_PARTIAL false
#define EXTENSION(name, desktop, es, extent) {#name, {desktop, es}, HAS_MACRO_##extent},
const ExtensionInfo EXTENSIONS[EXTENSION_COUNT] = {
    {"", {0, 0}, false},
#include "glsl/extensions.def"
};
#undef EXTENSION

#define EXT(name) EXTENSION_GL_##name
#define FEATURE(identifier, desktop, es, ...) {{desktop, es}, 0, {__VA_ARGS__}},
#define FEATURE_UNLESS(identifier, unless, desktop, es, ...) {{desktop, es}, unless, {__VA_ARGS__}},
const FeatureInfo FEATURES[FEATURE_COUNT] = {
#include "glsl/features.def"
};
#undef FEATURE
#undef FEATURE_UNLESS
#undef EXT
// clang-format on

static_assert(FEATURE_ALWAYS == 0, "what these two leave out needs nothing");

const uint16_t STAGE_FEATURES[STAGE_COUNT] = {[STAGE_TESS_CONTROL] = FEATURE_TESSELLATION,
                                              [STAGE_TESS_EVALUATION] = FEATURE_TESSELLATION,
                                              [STAGE_GEOMETRY] = FEATURE_GEOMETRY,
                                              [STAGE_COMPUTE] = FEATURE_COMPUTE,
                                              [STAGE_TASK] = FEATURE_MESH,
                                              [STAGE_MESH] = FEATURE_MESH};

const uint16_t SUBGROUP_FEATURES[SCALAR_COUNT] = {
    [SCALAR_I8] = FEATURE_SUBGROUP_INT8,    [SCALAR_U8] = FEATURE_SUBGROUP_INT8,
    [SCALAR_I16] = FEATURE_SUBGROUP_INT16,  [SCALAR_U16] = FEATURE_SUBGROUP_INT16,
    [SCALAR_I64] = FEATURE_SUBGROUP_INT64,  [SCALAR_U64] = FEATURE_SUBGROUP_INT64,
    [SCALAR_F16] = FEATURE_SUBGROUP_FLOAT16};

const uint16_t SCALAR_FEATURES[SCALAR_COUNT] = {[SCALAR_I8] = FEATURE_INT8,
                                                [SCALAR_U8] = FEATURE_INT8,
                                                [SCALAR_I16] = FEATURE_INT16,
                                                [SCALAR_U16] = FEATURE_INT16,
                                                [SCALAR_U32] = FEATURE_V130,
                                                [SCALAR_I64] = FEATURE_INT64,
                                                [SCALAR_U64] = FEATURE_INT64,
                                                [SCALAR_BF16] = FEATURE_BFLOAT16,
                                                [SCALAR_F16] = FEATURE_FLOAT16,
                                                [SCALAR_F64] = FEATURE_DOUBLE,
                                                [SCALAR_E5M2] = FEATURE_FLOAT_E5M2,
                                                [SCALAR_E4M3] = FEATURE_FLOAT_E4M3,
                                                [SCALAR_E3M2] = FEATURE_FLOAT_E3M2,
                                                [SCALAR_E2M3] = FEATURE_FLOAT_E2M3,
                                                [SCALAR_E2M1] = FEATURE_FLOAT_E2M1,
                                                [SCALAR_UE8M0] = FEATURE_FLOAT_UE8M0,
                                                [SCALAR_MXINT8] = FEATURE_FLOAT_MXINT8};

const uint16_t TENSOR_FEATURES[SCALAR_COUNT] = {[SCALAR_BF16] = FEATURE_TENSORS_BFLOAT16,
                                                [SCALAR_E5M2] = FEATURE_TENSORS_E5M2,
                                                [SCALAR_E4M3] = FEATURE_TENSORS_E4M3};
